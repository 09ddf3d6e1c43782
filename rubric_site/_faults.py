from django.utils.deprecation import MiddlewareMixin


class FaultMiddleware(MiddlewareMixin):
    pass
