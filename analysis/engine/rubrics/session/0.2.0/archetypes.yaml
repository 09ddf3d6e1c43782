# The shapes that put an archetype on the shortlist, for either judge. Each is a signal, counted in every turn.
baseline: [sprinter, director, scholar]  # unlike each other, and always offered
most_candidates: 5

shapes:
  - key: architect
    label: A long, structured opening
    counter: opening_structure
    thresholds: {3: 0.3, 5: 0.8, 8: 2}
  - key: detective
    label: Errors and symptoms
    pattern: "(?i)error|erro\\b|erreur|fehler|exception|traceback|\\bfail|\\bbug|crash|n['o’]?t (?:work|help)|no funciona\
      |ошибк|не работает|报错|错误|失败|エラー|오류"
    thresholds: {1: 1.2}
  - key: skeptic
    label: Challenges
    pattern: "(?i)\\b(?:sure|wrong|incorrect|sources?|cite|evidence|pro(?:ve|of)|doubt|mistake|not (?:true|right|correct)\
      |why did|you (?:said|did)|seguro|fuentes?|certeza|fontes?|sûre?|sicher|quellen?|falsch|sembra)\\b\
      |уверен|источник|неверн|неправ|确定|来源|不对|错了|本当|根拠|出典"
    thresholds: {1: 1}
  - key: sculptor
    label: Short passes over one piece
    counter: short_pass
    thresholds: {1: 0.45}
  - key: wanderer
    label: Turns with nothing in common
    counter: change_of_subject
    thresholds: {1: 0.7}

short_turn_characters: 400
opening_characters_per_mark: 120  # length counts as structure too
