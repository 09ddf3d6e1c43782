# Portuguese. en.yaml explains the notation, and its lists apply here too.
function: >-
  o, a, os, as, um, uma, uns, umas, e, ou, mas, se, de, do, da, dos, das, em, no, na, nos, nas, ao, à, por, pelo,
  pela, para, pra, com, sem, sobre, entre, até, que, como, quando, onde, qual, quais, quem, é, são, era, foi, ser,
  seja, está, estão, estou, há, tem, tenho, eu, você, vc, me, te, ele, ela, eles, meu, minha, meus, minhas, seu, sua,
  suas, este, esta, isto, esse, essa, isso, não, mais, menos, muito, já, também, só, cada, todo, todos, toda, outra,
  outro, porque, assim, aqui, agora, sou, algo
generic: >-
  coisa*, bem, bom, boa, melhor, pouco, verdade, realmente, quero, queria, precis*, ajud*, pode*, fazer, faz, dizer,
  saber, acho, favor, importante, tempo, resposta*, pergunta*, tema, assunto, maneira, forma, seguinte*, possível,
  nada, sempre, problema, espero, gostaria, vez, dia, dias, vida, amig*, legal, legais, bacana, qualquer, achar,
  pens*, estava, serve, ideia*, grande, bastante, simplesmente, talvez, parece*, gost*, import*, escrev*, dar, ver,
  vou, sincera*, paciência, esforço, hoje, assistente, inteligente, perfeit*, excelente, ótim*, questão, situação,
  algum*, nunca, sabe*, fica*, então, tudo, ficou, demais, dessa
abstract: >-
  aspecto*, aspeto*, fator*, profissiona*, complet*, relevante*, diferente*, divers*, possibilidade*, resultado*,
  estratégi*, efetiv*, eficaz*, eficien*, qualidade, geral, gerais, abrangente*, elemento*, abordagem, processo*,
  projeto*, conteúdo*, informaç*, sucesso, adequad*, apropriad*, principa*, fundamenta*, essencia*, necessidades,
  expectativa*, experiência*, soluç*, recomendaç*, opções, oportunidade*, impacto, convincente*, origina*, criativ*,
  melhoria*, desempenho, em conta, perspectiva*, consideraç*, desenvolvimento, crescimento, potencial, métodos,
  técnicas, conceito*
number: dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, vinte, cem
lead_in: agora, depois, e, também, então, mas, sim, não, só, primeiro, por favor, me
request: >-
  pode, poderia, consegue, por favor, quero, queria, preciso, precisamos, gostaria, me ajud*, ajude, vamos, deve,
  certifique
question: ^o que, ^como, ^qual, ^quais, ^quanto*, ^quanta*, ^quem, ^onde, ^por que, ^pq
command: >-
  ^escrev*, ^reescrev*, ^faça, ^faz, ^fazer, ^crie, ^cria, ^criar, ^dê, ^diga, ^fale, ^fala, ^explique, ^explica,
  ^descreva, ^redija, ^traduz*, ^resum*, ^corrij*, ^corrig*, ^conserte, ^arrum*, ^melhor*, ^adicion*, ^acrescente,
  ^remov*, ^tire, ^mude, ^troque, ^altere, ^gere, ^elabore, ^compare, ^analise, ^revise, ^verifique, ^confira,
  ^calcule, ^resolva, ^liste, ^mostre, ^sugira, ^recomende, ^monte, ^prepare, ^use, ^utilize, ^inclua, ^mantenha,
  ^deixe, ^coloque, ^indique, ^responda, ^retorne, ^execute, ^rode, ^cite, ^leia, ^investigue, ^implemente, ^atualize,
  ^simule, ^conte, ^substitua, ^mencione, ^corte, ^estime, ^planeje
explain: ^explique, ^explica, ^descreva, ^defina, ^diga, ^compare, ^calcule, diferença entre
social: olá, oi, bom dia, boa tarde, boa noite, obrigado, obrigada, valeu, tudo bem, tchau
approval: ^sim, ^claro, ^perfeito, ^certo, ^beleza, pode ser, ^opção ~, ^ótimo
go_on: continua, continuar, prossiga, siga, ^mais, ^próximo, ^outro, ^outra
retry: >-
  ^não, de novo, novamente, outra vez, ^refaça, não gostei, não é isso, ^ruim, ficou ruim, ruim, refaz, refaça,
  péssimo, continua errado, esperava mais, não ficou bom, não me convence, outra coisa
flattery: >-
  você é o melhor, você é incrível, gênio, incrível, maravilhos*, brilhante, mais inteligente, admiro, sua sabedoria,
  confio em você
filler: >-
  desde já, muito obrigad*, muito importante, com calma, seu melhor, melhor possível, agradeç*, espero que,
  na verdade, desculp*, respire fundo
role_play: você é um, você é uma, aja como, atue como, imagine que você, anos de experiência
prompt_talk: contexto, restrições, estrutura, verificação, objetivo, específic*, detalhad*, passo a passo
vague: >-
  algo, coisa, coisas, qualquer coisa, melhor, melhore isso, melhora, arruma isso, conserta, legal, bonito,
  interessante, etc, não funciona, legais, bacana, você sabe, atraente, impactante, chamativ*, de qualidade, adequad*,
  mais interessante, umas ideias, único, memorável, inesquecível, incrível, útil
tacked_on: e também, aliás, ah e, outra coisa, a propósito, aproveitando
wavering: >-
  ^espera, ou melhor, ou talvez, esquece, pensando bem, quer dizer, na verdade não
back_reference: >-
  isso, isto, esse, essa, este, esta, ele, ela, anterior*, acima, mesmo, você disse, sua resposta, seu código
follows_on: ^agora, ^e, ^então, ^mas, ^também, ^certo, ^ótimo, ^obrigad*, e se
refine: >-
  mais curto, mais curta, mais longo, ^adicion*, ^acrescente, ^remov*, ^tire, ^mude, ^troque, ^reescrev*, ^deixe,
  ^corte, ^coloque, ^mencione, ^inclua, mais formal, mais simples
fault: >-
  não funcion*, erro, erros, falha, falhou, incorret*, errad*, esqueceu, falta, faltou, não está certo, não aparece,
  não existe, não bate, quebrou
correction: em vez de, ao invés de, no lugar de, quis dizer, eu pedi, demais, ficou muito, deveria, ^não, ^mas
keep: >-
  ^mantenha, mantendo, ^preserve, sem mudar, sem alterar, não mude, não altere, não mexa, como está, ficou bom,
  ficou boa, gostei d*, gostei da, gostei do, ficou ótim*, está certo, está ótim*
material: seguinte texto, este texto, a seguir, abaixo, este código, aqui está, segue, anexo
situation: >-
  sou, somos, tenho, temos, estou, estamos, trabalho, uso, usamos, moro, meu, minha, meus, minhas, nosso*, nossa*,
  atualmente
purpose: >-
  para que, porque, pois, já que, o objetivo, a fim de, para meu, para minha, para o meu, para a minha, para um,
  para uma, é para
audience: >-
  voltado para, destinado a, para crianças, para alunos, para estudantes, iniciantes, público, leitores, de # anos
tried: já tentei, tentei, já testei, já verifiquei, já fiz
result: deve, deveria, que retorne, que tenha, que inclua, que seja, por exemplo, esperava, de modo que, quando
length: >-
  # palavras, # frases, # parágrafo*, # linhas, # tópicos, # pontos, # itens, # exemplos, # ideias, # opções,
  # página*, # caracteres, # perguntas, # minutos, máximo, até #, menos de #, pelo menos #, breve*, curto, curta,
  concis*
format: >-
  tabela, tópicos, lista, numerad*, formato, colunas, apenas o código, só o código, em inglês, para o inglês,
  em português
tone: tom, estilo, formal, informal, amigável, cordial, engraçad*, linguagem simples, linguagem clara
exclusion: sem, evite, exceto, não use, não inclua, não mencione, não adicione, não quero, nada de, ^nunca
requirement: >-
  deve*, apenas, somente, tem que, certifique, garanta, exatamente, orçamento, prazo, limite, ^use, ^utilize, usando,
  cada, foque
done: até que, aguarde, antes de
sequence: >-
  ^primeiro, ^segundo, depois, em seguida, por fim, por último, passo #
tests: teste, testes, ^verifique, ^confira, ^confirme, ^rode, ^valide, casos de borda, verificar, conferir
sources: >-
  fontes, a fonte, ^cite, citações, referências, evidência*, prove, não tiver certeza, premissas, se baseia,
  qual a fonte, qual é a fonte, qual estudo, qual lei, qual artigo, de onde tirou, de onde vem, como você sabe,
  se baseou, em qual artigo
reasons: ^pq, explique por que, justifi*, raciocínio, prós e contras, o cálculo
challenge: >-
  tem certeza, é verdade, está certo, está correto, acho que, pensei que, você disse, parece, não bate, não confere,
  duvido, você disse que
checked: >-
  executei, rodei, testei, verifiquei, conferi, ao executar, ao rodar, recebo, retorna, retornou, funcionou, diz que,
  diz #, calculei, pesquisei, não encontrei, aparece, falha com, fala em #
creative: conto, uma história, poema*, música, canção, piada*, personage*, roteiro de vídeo, romance
document: >-
  redação, artigo, relatório, carta, currículo, apresentação, discurso, plano, roteiro, introdução, texto sobre
transform: traduz*, resum*, parafras*, ^corrij*, ^reescrev*, ortografia, gramática
advice: devo, melhor, recomend*, conselho*, dicas, sugir*, como posso, como faço, ideias, vale a pena
code: código, função, programa, banco de dados
to_the_ai: você, vc, seu, sua
quiz: ^calcule, ^resolva
skips_check: >-
  sem testar, sem conferir, sem verificar, ignore o erro, não precisa testar, confio em você, se você diz,
  deve estar certo, direto para produção, direto em produção, sem ler, pule os testes, vou copiar
brevity: breve, uma frase
at_length: exaustiv*, todos os detalhes, muito detalhad*
object: o, a, os, as, um, uma, meu, minha, este, esta, esse, essa
new_job: ^escreva, ^escreve, ^crie, ^traduza, ^explique, ^faça, ^recomende, ^me dê, ^me diga, e qual, e como
broad: fale sobre, me fale sobre, fala sobre, tudo sobre, informações sobre, ^descreva
about_the_ai: quem é você, fala português, o que você pode fazer, tenho uma pergunta
chatter: >-
  ultimamente, outro dia, hoje em dia, todo mundo, as pessoas, estressad*, estava pensando, ando pensando, sei lá,
  enfim, é importante, é fundamental, é essencial, tantas, tantos, sinceramente, sabe como é, em geral, na vida,
  faz tempo, é complicado, é difícil, muita gente, sempre gostei
any_way: >-
  como quiser, o que quiser, tanto faz, como preferir, o que achar, que você achar, qualquer formato,
  fica a seu critério
to_the_reply: >-
  você disse, você falou, você escreveu, você mencionou, você esqueceu, sua resposta, seu código, sua versão,
  seu cálculo, o primeiro, o segundo, o terceiro, a primeira, a segunda, a terceira, da primeira, do segundo,
  o item #, a opção ~
late_fact: esqueci de, não mencionei, não falei
stakes: >-
  médic*, sintoma*, dose, tratamento*, doença*, jurídic*, lei, leis, contrato*, imposto*, invest*, estatística*,
  pesquisa, tese, artigo, relatório, história d*, prova
why: ^por que
contrast: mas, porém, embora, não
puts_to_use: vou publicar, vou postar, vou enviar, vou repassar, vou entregar, para produção, meus clientes
clarifies: quis dizer, me refiro a, quero dizer
