# For `rubric validate`: a person or an agent writes the scorecard. Once released this folder never changes.
name: architecture
version: 0.1.0
date: 2026-12-25
changes: The first version, with five dimensions and a meta dimension.

subject: How well a codebase is divided into parts that can change on their own.

bands:
  - {key: poor, low: 0, high: 20, anchor: The structure works against most changes.}
  - {key: weak, low: 21, high: 40, anchor: Faults are widespread and make ordinary changes costly.}
  - {key: mixed, low: 41, high: 60, anchor: Sound in some parts and faulty in others.}
  - {key: serviceable, low: 61, high: 80, anchor: "Sound in most parts, with faults that can be named."}
  - {key: strong, low: 81, high: 100, anchor: "Deliberate, consistent and kept so."}

meta_dimension: analysis_confidence

rules:
  band_holds_value: true
  evidence_required: true
  low_confidence_cap: mixed
  thin_evidence_needs_low_confidence: true

dimensions:
  - key: coupling_balance
    name: Coupling balance
    question: Are the tight couplings between parts that are close together or seldom change?
    primary_evidence: classified edges
  - key: dependency_graph_health
    name: Dependency graph health
    question: Do dependencies point one way, without cycles or hubs that everything leans on?
    primary_evidence: an import graph
  - key: change_locality
    name: Change locality
    question: Does a typical change stay inside one part?
    primary_evidence: change history
  - key: cohesion_modularity
    name: Cohesion and modularity
    question: Does each part do one job, at a workable size, and only once?
    primary_evidence: size and duplication figures
  - key: boundary_integrity
    name: Boundary integrity
    question: Does a tool stop code from crossing the boundaries that the design sets?
    primary_evidence: enforced boundaries
  - key: analysis_confidence
    name: Analysis confidence
    question: How far can this analysis itself be trusted?
