from django.urls import path

from analysis.sessions import views
from analysis.sessions._rescoring import views as rescoring

app_name = "sessions"
urlpatterns = [
    path("", views.upload, name="upload"),
    path("sessions/", views.session_list, name="list"),
    path("sessions/<uuid:session_id>/", views.session_detail, name="detail"),
    path("sessions/<uuid:session_id>/progress/", views.progress, name="progress"),
    path("sessions/<uuid:session_id>/retry/", views.retry, name="retry"),
    path("sessions/<uuid:session_id>/delete/", views.delete, name="delete"),
    path("sessions/rescore/", rescoring.rescore_history, name="rescore_history"),
    path("sessions/<uuid:session_id>/rescore/", rescoring.rescore_session, name="rescore"),
    path("sessions/<uuid:session_id>/rescore/progress/", rescoring.session_progress, name="rescore_progress"),
]
