# docs/documents.md shows how to use these.
- id: rubric-context
  name: Grade agent context files
  entry: rubric check --rubric context
  language: python
  files: (^|/)(CLAUDE|AGENTS|GEMINI|copilot-instructions)\.md$
  require_serial: true

- id: rubric-narrative
  name: Grade technical write-ups
  entry: rubric check --rubric narrative
  language: python
  types: [markdown]
  require_serial: true
