from django.urls import path

from analysis.imports import views

app_name = "imports"
urlpatterns = [
    path("", views.import_list, name="list"),
    path("<uuid:import_id>/", views.import_detail, name="detail"),
    path("<uuid:import_id>/retry/", views.retry, name="retry"),
    path("<uuid:import_id>/withdraw/", views.withdraw, name="withdraw"),
]
