from django.urls import URLPattern

app_name = "rewrites"
urlpatterns: list[URLPattern] = []
