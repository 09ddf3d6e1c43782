from prometheus_client.parser import text_string_to_metric_families


def read_metrics(text):
    """By name and then label values, in the order of the labels' names, as in "rubric_queue_depth rewrite due"."""
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {" ".join([each.name, *(value for _, value in sorted(each.labels.items()))]): each.value for each in samples}
