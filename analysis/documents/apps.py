from django.apps import AppConfig


class DocumentsConfig(AppConfig):
    name = "analysis.documents"
