# French. en.yaml explains the notation, and its lists apply here too.
function: >-
  le, la, les, l, un, une, des, du, de, d, et, ou, mais, si, en, à, au, aux, par, pour, avec, sans, sur, dans, entre,
  chez, que, qu, qui, quoi, comme, quand, où, quel, quelle, quels, quelles, est, sont, était, être, soit, suis, ai, a,
  as, ont, avons, avez, avoir, je, j, tu, il, elle, on, nous, vous, ils, me, m, moi, te, t, se, s, lui, leur, y, mon,
  ma, mes, ton, ta, tes, son, sa, ses, notre, nos, votre, vos, ce, c, cet, cette, ces, ça, cela, ne, n, pas, plus,
  moins, très, déjà, aussi, chaque, tout, tous, toute, autre, donc, ici, maintenant, comment
generic: >-
  chose*, truc*, bien, bon, bonne, mieux, beaucoup, peu, vraiment, veux, voudrais, besoin, aide*, peux, peut, pouvez,
  pourr*, faire, fait, dire, savoir, pense*, plaît, important*, temps, réponse*, sujet, façon, manière, suivant*,
  possible, rien, toujours, problème, espère, aimerais, fois, quelque*, jour, journée, vie, ami, amie, top, super,
  faudrait, donne, résultat*, grand*, assez, simplement, sembl*, aim*, écri*, idée*, voir, vais, sincère*,
  franchement, patience, effort*, aujourd, hui, assistant, intelligent*, parfait*, excellent*, génial*, situation,
  jamais, sais, serait, moment, depuis, longtemps, petit*, voilà, enfin, genre, demand*, gentil*, trop, va
abstract: >-
  aspect*, facteur*, professionnel*, complet*, différent*, divers*, possibilité*, stratégi*, efficace*, qualité,
  général*, global*, élément*, approche*, processus, projet*, contenu*, information*, renseignement*, succès, réussi*,
  adapté*, approprié*, optimal*, principa*, fondamenta*, essentiel*, besoins, attentes, expérience*, solution*,
  recommandation*, opportunité*, impact*, convaincant*, original*, créati*, amélioration*, performan*, en compte,
  perspective*, pertinent*, éventuel*, développement, potentiel*, méthode*, concept*, enjeu*, ensemble
number: deux, trois, quatre, cinq, six, sept, huit, neuf, dix, vingt, cent
lead_in: >-
  maintenant, ensuite, puis, et, aussi, alors, mais, oui, non, juste, d abord, s il te plaît, s il vous plaît, stp,
  svp
request: >-
  peux tu, pouvez vous, pourrais tu, pourriez vous, tu peux, s il te plaît, s il vous plaît, stp, svp, je veux,
  je voudrais, j aimerais, je souhaite, besoin, aide moi, aidez moi, il faut, il me faut, tu dois, je cherche,
  merci de, je veux que, je voudrais que, j aimerais que
question: >-
  ^comment, ^pourquoi, ^quel, ^quelle, ^quels, ^quelles, ^combien, ^qui est, est ce que, qu est ce, c est quoi
command: >-
  ^écri*, ^réécri*, ^rédige*, ^fais, ^faites, ^faire, ^crée*, ^donne*, ^dis, ^explique*, ^décri*, ^tradui*, ^résume*,
  ^corrige*, ^répare, ^améliore*, ^ajoute*, ^supprime*, ^enlève, ^retire, ^change*, ^modifie*, ^remplace*, ^génère,
  ^compare*, ^analyse*, ^vérifie*, ^calcule*, ^résous, ^liste*, ^montre*, ^propose*, ^suggère, ^prépare*, ^utilise*,
  ^inclus, ^garde*, ^laisse*, ^mets, ^indique*, ^réponds, ^renvoie, ^cherche, ^trouve*, ^lance, ^cite*, ^raccourci*,
  ^reformule*, ^parle*, ^raconte*, ^demande, ^rends, ^relis, ^développe*, ^présente, ^précise*, ^mentionne*,
  ^termine*, ^commence*, ^applique*
explain: ^explique*, ^décri*, ^défini*, ^dis, ^compare*, ^calcule*, différence entre
social: bonjour, salut, bonsoir, coucou, merci, ça va, au revoir
approval: ^oui, d accord, ^parfait, vas y, ^super, ça marche, ^option ~
go_on: continuez, la suite, ^suite, ^plus, ^suivant, un autre, une autre
retry: >-
  ^non, ^encore, recommence*, refais*, réessaie, pas ça, pas bon, pas comme ça, ^nul, j aime pas, toujours pas, bof,
  plaît pas, refaire, pas terrible, pas convaincu*, c est nul, pas du tout, toujours faux, autre chose,
  ne me parle pas, ne me convient pas, m attendais à mieux, pas ce que je
flattery: >-
  tu es le meilleur, tu es génial*, génie, incroyable, merveilleu*, brillant*, plus intelligent*, j admire,
  ta sagesse, je te fais confiance
filler: >-
  d avance, par avance, merci beaucoup, merci infiniment, très important, prends ton temps, de ton mieux,
  reconnaissant*, j espère, à vrai dire, désolé*, respire
role_play: tu es un, tu es une, vous êtes un, agis comme, agis en tant, imagine que tu, ans d expérience
prompt_talk: contexte, contraintes, vérification, objectif, spécifique*, détaillé*, étape par étape
vague: >-
  quelque chose, truc, trucs, chose, choses, n importe, mieux, améliore ça, corrige ça, répare ça, sympa, joli,
  intéressant, etc, marche pas, top, super, tu vois, comme tu veux, sonne bien, le genre, accrocheu*, percutant*,
  de qualité, approprié*, plus intéressant, quelques idées, en mieux, un petit texte, génial*, unique, mémorable,
  inoubliable, incroyable, utile, un peu tout, tout ce qu
tacked_on: et aussi, au fait, ah et, autre chose, au passage, tant que tu y es
wavering: >-
  ^attends, non attends, ou plutôt, ou peut être, enfin non, en fait non, oublie ça, laisse tomber, tout compte fait,
  ^euh
back_reference: >-
  ça, cela, ceci, ce, cet, cette, ces, précédent*, ci dessus, même, tu as dit, ta réponse, ton code, le premier,
  le deuxième
follows_on: ^maintenant, ^et, ^alors, ^donc, ^mais, ^ensuite, ^bien, ^parfait, ^merci, et si
refine: >-
  plus court*, plus long*, plus simple, ^ajoute*, ^supprime*, ^enlève, ^change*, ^remplace*, ^réécri*, ^raccourci*,
  ^rends, ^précise*, ^mentionne*, ^mets, ^retire, plus formel, moins formel
fault: >-
  marche pas, fonctionne pas, erreur*, échoue, plante, incorrect*, faux, fausse, tu as oublié, il manque, trompé,
  toujours pas, existe pas, correspond pas
correction: au lieu de, plutôt, à la place, je voulais dire, j ai demandé, trop, devrait, ^non, ^mais
keep: >-
  ^garde*, en gardant, ^conserve*, ^laisse*, sans changer, sans modifier, ne change pas, ne touche pas,
  ne modifie pas, tel quel, est bon*, me va, me plaît, me convient, j aime le, j aime la, j aime bien, est parfait*,
  est correct*, est très bien, est bien comme
material: texte suivant, ce texte, ci dessous, ce code, voici, ci joint
situation: >-
  je suis, nous sommes, j ai, nous avons, je travaille, j utilise, nous utilisons, j habite, je gère, mon, ma, mes,
  notre, nos, actuellement
purpose: >-
  pour que, afin, parce que, car, le but, l objectif, pour mon, pour ma, pour mes, pour un, pour une, c est pour
audience: >-
  destiné*, pour des enfants, pour des élèves, étudiants, débutant*, le public, lecteurs, de # ans
tried: j ai essayé, j ai déjà, déjà essayé, j ai tenté
result: >-
  doit, devrait, qui renvoie, qui retourne, qui contient, par exemple, j attends, attendu, de sorte que, lorsque,
  quand
length: >-
  # mots, # phrases, # paragraphe*, # lignes, # points, # puces, # exemples, # idées, # options, # page*,
  # caractères, # questions, # minutes, moi #, maximum, au plus, pas plus de, moins de #, au moins #, bref, brève*,
  brièvement, court, courte, concis*
format: tableau, puces, liste, numéroté*, colonnes, sous forme, uniquement le code, en anglais, en français
tone: >-
  un ton, le ton, formel*, soutenu, familier, chaleureux, poli, courtois, drôle, langage simple, mots simples,
  vouvoie*
exclusion: >-
  sans, évite*, sauf, n utilise pas, n inclus pas, ne mentionne pas, n ajoute pas, je ne veux pas, pas de, aucun*
requirement: >-
  doit, doivent, uniquement, seulement, il faut, assure toi, exactement, délai, limite, ^utilise*, en utilisant,
  chaque, concentre toi
done: jusqu à ce, terminé quand, avant de
sequence: >-
  d abord, ^premièrement, ensuite, puis, ^enfin, étape #
tests: un test, teste, ^vérifie*, ^confirme*, ^lance, cas limites, vérifier, le vérifier
sources: >-
  la source, ta source, ^cite*, références, preuve*, lien*, prouve, pas sûr, incertain*, te bases, quel article,
  basez vous, quelle étude, quelle loi, quelle source, d où vient, d où sort, comment le sais
reasons: explique pourquoi, justifi*, raisonnement, avantages et, le calcul
challenge: >-
  tu es sûr*, es tu sûr*, êtes vous sûr*, c est vrai, je pense que, je croyais, tu as dit, il me semble, ne colle pas,
  ne correspond pas, j en doute, ça m étonne, ton chiffre, tu dis que
checked: >-
  j ai lancé, j ai exécuté, j ai testé, j ai vérifié, quand je, j obtiens, renvoie, affiche, dit que, indique,
  j ai calculé, j ai recalculé, j ai regardé, j ai cherché, je ne trouve pas, j ai essayé, je trouve #, échoue avec,
  me donne
creative: une histoire, conte, poème*, chanson, blague*, personnage*, scénario, roman
document: dissertation, rapport, mail, courriel, lettre, exposé, discours, itinéraire, mémoire, publication
transform: tradui*, résume*, reformul*, ^corrige*, ^réécri*, ^relis, orthographe, grammaire
advice: devrais je, dois je, meilleur*, recommand*, conseil*, comment faire, comment puis je, idées
code: fonction, programme, requête, base de données
to_the_ai: tu, ton, ta, vous
quiz: ^calcule*, ^résous
skips_check: >-
  sans tester, sans vérifier, sur parole, ignore l erreur, pas besoin de tester, te fais confiance,
  vous fais confiance, si tu le dis, ça doit être bon, directement en prod*, sans relire, saute les tests
brevity: bref, une phrase, une seule phrase
at_length: exhausti*, tous les détails, très détaillé*
object: le, la, les, un, une, mon, ma, mes, ce, cette, ces, moi
new_job: ^écris, ^rédige*, ^donne*, ^traduis, ^explique*, ^crée*, ^recommande*, ^propose*, et quel*, et comment
broad: parle moi de, parle moi des, parlez moi, tout sur, informations sur, ^décri*
about_the_ai: qui es tu, qui êtes vous, parles français, que peux tu faire, j ai une question
chatter: >-
  ces derniers temps, l autre jour, de nos jours, tout le monde, les gens, stressé*, débordé*, je me disais,
  je réfléchis, depuis un moment, bref, franchement, honnêtement, est important, est essentiel*, tellement de,
  tant de, vous voyez, en général, bien sûr, comme d habitude, c est compliqué, c est difficile, beaucoup de gens,
  dans la vie, j adore, j ai toujours
any_way: >-
  comme tu veux, comme vous voulez, ce que tu veux, peu importe, à toi de voir, n importe quel, carte blanche,
  comme tu le sens
to_the_reply: >-
  tu as dit, tu dis, vous avez dit, tu as écrit, tu as oublié, tu as mis, tu as omis, ta réponse, votre réponse,
  ton code, ta version, ton chiffre, ton calcul, le premier, le deuxième, le troisième, la première, la deuxième,
  la troisième, le point #, le titre
late_fact: j ai oublié de, j aurais dû préciser, je n ai pas précisé
stakes: >-
  médic*, symptôme*, dose, traitement*, maladie*, juridique*, loi, lois, contrat*, préavis, impôt*, invest*,
  statistique*, recherche, thèse, mémoire, article, rapport, histoire d*, examen, hypothèse
buzzword: synergi*, paradigme*, holistique*, disrupti*, écosystème*, transvers*, omnicanal*
why: ^pourquoi
contrast: mais, pourtant, alors que, pas
puts_to_use: je publie, je vais publier, je l envoie, je vais l envoyer, en production, à mes clients, je le rends
clarifies: je veux dire, je voulais dire, je parle de, je parlais de
