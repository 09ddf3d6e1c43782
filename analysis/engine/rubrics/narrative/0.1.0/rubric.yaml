# For technical write-ups. Once released this folder never changes: copy it to a new version instead.
name: narrative
version: 0.1.0
date: 2026-12-25
changes: The first version, with five counted dimensions.

subject: A technical write-up, such as a design note or a tour of a codebase.

least_mean: 3.5

rules:
  rationale_required: true
  band_holds_value: true
  evidence_required: true

dimensions:
  - key: specificity
    question: Does it point at exact places in the code?
    # Finds as many as \w+\.\w+:\d+ does, without going back over a long word from each of its letters.
    pattern: '\w\.\w++:\d+'
    thresholds: [0, 5, 10, 20, 30]
    says: It has {count} reference{s} like file.ext:123
    suggestion: Point at the code with references like app.py:42. It has {count}, and {next} would earn the next point.

  - key: structure
    question: Is it divided under headings?
    pattern: '^#{2,3}\s'
    thresholds: [0, 3, 5, 8, 11]
    says: 'It has {count} ## or ### heading{s}'
    suggestion: 'Divide it under ## and ### headings. It has {count}, and {next} would earn the next point.'

  - key: diagrams
    question: Does it draw what is hard to say?
    pattern: '(?i)^[ \t>]*+(?:(?:[-*+]|\d++[.)])[ \t]++)?(?:`{3,}+|~{3,}+)[ \t]*+mermaid\b'
    thresholds: {0: 1, 1: 3, 2: 5}
    says: It has {count} mermaid diagram{s}
    suggest_up_to: 1
    suggestion: Add a mermaid diagram of the main parts, or of the way data flows between them.

  - key: depth
    question: Is it long enough to explain?
    counter: lines
    thresholds: [0, 20, 50, 100, 200]
    says: It has {count} line{s}
    suggestion: Explain more of the how and why. It has {count} line{s}, and {next} would earn the next point.

  - key: cross_references
    question: Does it name the files involved?
    counter: paths
    thresholds: [0, 3, 8, 15, 25]
    says: It names {count} distinct path{s}
    suggestion: Name the files involved by path, like src/app.py. It names {count}, and {next} would earn the next point.
