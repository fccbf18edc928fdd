"""The pages that turn a visitor away."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from partygames.screens.problems import Broken, NoPage, Problem


def page(request: HttpRequest, problem: Problem, code: str = "") -> HttpResponse:
    context = {"problem": problem, "code": code}
    return render(request, "pages/problem.html", context, status=problem.status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(request, Problem())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(request, NoPage())


def server_error(request: HttpRequest) -> HttpResponse:
    response = page(request, Broken())
    response.status_code = 500
    return response
