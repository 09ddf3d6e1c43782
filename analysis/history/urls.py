from django.urls import path, re_path

from analysis.history import views

app_name = "history"
urlpatterns = [
    path("history/", views.page, name="page"),
    path("history/search/", views.search, name="search"),
    re_path(r"^history/export\.(?P<file_format>csv|json)$", views.export, name="export"),
]
