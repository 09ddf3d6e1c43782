from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "analysis.operations"
