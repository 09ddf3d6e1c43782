from django.urls import path

from analysis.methodology import views

app_name = "methodology"
urlpatterns = [
    path("", views.methodology, name="current"),
    path("<str:version>/", views.methodology, name="version"),
]
