from django import template

register = template.Library()

_TOOL_NAMES = {
    "chatgpt": "ChatGPT",
    "claude-ai": "Claude.ai",
    "claude-code": "Claude Code",
    "codex": "Codex",
    "messages": "Message array",
    "pasted-text": "Pasted text",
}


@register.filter
def tool_name(source: str) -> str:
    return _TOOL_NAMES.get(source, source)
