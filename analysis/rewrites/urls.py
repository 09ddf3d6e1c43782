from django.urls import path

from analysis.rewrites import views

REWRITE = "sessions/<uuid:session_id>/rewrites/<int:turn>/"

app_name = "rewrites"
urlpatterns = [
    path(REWRITE, views.detail, name="detail"),
    path(f"{REWRITE}request/", views.request_rewrite, name="request"),
    path(f"{REWRITE}progress/", views.progress, name="progress"),
    path(f"{REWRITE}trials/<uuid:trial_id>/", views.trial_result, name="trial"),
]
