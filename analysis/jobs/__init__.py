"""Background work.

The row is the truth and the queue is only a doorbell. A job may start more than once, but only the attempt that still
holds the row saves a result, so every accepted job ends with exactly one result or one stated failure.
"""
