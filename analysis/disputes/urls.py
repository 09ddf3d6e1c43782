from django.urls import path

from analysis.disputes import staff_views, views

app_name = "disputes"
urlpatterns = [
    path("sessions/<uuid:session_id>/dispute/<slug:dimension>/", views.start, name="start"),
    path("sessions/<uuid:session_id>/reports/<int:number>/", views.report, name="report"),
    path("disputes/<uuid:dispute_id>/", views.detail, name="detail"),
    path("disputes/<uuid:dispute_id>/withdraw/", views.withdraw, name="withdraw"),
    path("disputes/link/<str:token>/", views.link, name="link"),
    path("staff/disputes/", staff_views.queue, name="queue"),
    path("staff/disputes/<uuid:dispute_id>/", staff_views.review, name="review"),
    path("staff/disputes/<uuid:dispute_id>/progress/", staff_views.progress, name="progress"),
    path("staff/disputes/<uuid:dispute_id>/resend/", staff_views.resend, name="resend"),
]
