from django.urls import path

from accounts import settings_views, sign_in_views

app_name = "accounts"
urlpatterns = [
    path("", settings_views.settings_page, name="settings"),
    path("tokens/<int:token_id>/revoke/", settings_views.revoke_token, name="revoke_token"),
    path("delete/", settings_views.delete, name="delete"),
    path("sign-in/", sign_in_views.ask, name="sign_in"),
    path("sign-in/code/", sign_in_views.code, name="code"),
    path("sign-in/again/", sign_in_views.start_again, name="start_again"),
    path("link/<path:secret>", sign_in_views.link, name="link"),
    path("sign-out/", sign_in_views.sign_out, name="sign_out"),
]
