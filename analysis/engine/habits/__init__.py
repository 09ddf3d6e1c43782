"""The weaknesses that cost the most across many reports. Everything here is read from stored reports."""
