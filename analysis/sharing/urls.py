from django.urls import path

from analysis.sharing import views

app_name = "sharing"
urlpatterns = [
    path("sessions/<uuid:session_id>/share/", views.manage, name="manage"),
    path("sessions/<uuid:session_id>/share/revoke/", views.revoke, name="revoke"),
    path("sessions/<uuid:session_id>/card.png", views.own_image, name="own_image"),
    path("c/<slug:token>/", views.public_page, name="public"),
    path("c/<slug:token>/card.png", views.public_image, name="public_image"),
]
