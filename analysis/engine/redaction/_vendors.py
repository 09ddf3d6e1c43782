"""API keys that a vendor's prefix gives away."""

from collections.abc import Iterator

from analysis.engine.redaction._lazy import lazy
from analysis.engine.redaction.kinds import KEY
from analysis.engine.redaction.rule import END, START, Match, pattern
from analysis.engine.redaction.turn import Cut
from analysis.engine.redaction.values import looks_random, mixes_letters_and_digits

# For prefixes so short that file names and identifiers have them too.
_MIXED = r"(?=[\w-]{0,26}[a-z][A-Z\d]{2}|[\w-]{0,26}\d[A-Z])(?![\w-]{0,26}[a-z]{4}[_-]?[A-Z][a-z]{5})"
_NOT_WORDS = r"(?![A-Za-z][a-z]{1,14}+(?:[A-Z][a-z]{1,14}+){1,9}\b)"
_IN_BOTH_CASES = r"(?=[\w-]{1,24}[A-Z])(?=[\w-]{0,24}[a-z])"
_VENDOR_KEYS = {
    "OpenAI, Anthropic, OpenRouter, DeepSeek, Langfuse": r"sk-[\w-]{16,}",
    "Alibaba Model Studio": r"sk-[a-z]{2,4}-(?=[\w.-]{24})(?=[\w.-]{0,60}\d)(?:[\w-]{1,15}+\.){1,8}[\w-]{5,}",
    "Zhipu, Ollama": rf"[a-f\d]{{6}}[A-Za-z\d]{{26,34}}+\.{_IN_BOTH_CASES}{_NOT_WORDS}[\w-]{{6,}}",
    "Stripe, Clerk": r"[srp]k_(?:live|test|prod)_[A-Za-z\d]{10,}|whsec_[A-Za-z\d+/]{20,}={0,2}",
    "ElevenLabs": r"sk_[a-f\d]{32,}",
    "Google": r"AIza[\w-]{30,}|ya29\.[\w-]{20,}(?:\.[\w-]{20,}){0,3}|GOCSPX-[\w-]{20,}|1//0[\w-]{40,}",
    "Gemini, Google sign-in codes": r"AQ\.[\w-]{30,}|4/0A[\w-]{50,}",
    "AWS": rf"(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{{16}}{END}|da2-[a-z\d]{{26}}{END}",
    "Amazon Bedrock": r"(?:ABSK|bedrock-api-key-)[A-Za-z\d+/]{40,}={0,2}",
    "Login with Amazon": r"Atz[ar]\|[\w-]{40,}|amzn1\.oa2-cs\.v1\.[a-f\d]{40,}",
    "Azure services": r"[A-Za-z\d]{52}JQQJ9[9DH][A-Za-z\d]{18,}={0,2}",
    "Azure": r"[\w.~-]{3}\dQ~[\w.~-]{30,33}[\w~-]",
    "Alibaba Cloud, Tencent Cloud": rf"(?:LTAI[A-Za-z\d]{{12,20}}|AKID[A-Za-z\d]{{32}}){END}",
    "GitHub": r"ghs_(?:\d{1,12}_)?eyJ[\w-]{8,}|ghs_\d{1,12}_[\w-]{16,}|gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{22,}",
    "GitLab": r"(?:gl(?:pat|ptt|dt|rtr?|cbt|oas|ft|imt|agent|soat|ffct|wt)-|GR1348941)[\w-]{20,}",
    "Slack": r"(?:xoxe\.)?(?:xox[abcdeoprs]|xapp|xwfp)-[A-Za-z\d-]{10,}",
    "Discord": r"[MNO][A-Za-z\d]{23,25}\.[\w-]{6}\.[\w-]{27,}",
    "Telegram": r"\d{8,10}:AA[\w-]{30,}",
    "Hugging Face, Groq, Replicate, npm": r"(?:hf|gsk|r8|npm)_[A-Za-z\d]{30,}",
    "xAI, Perplexity, Cerebras, Firecrawl": r"(?:xai|pplx|csk|fc)-[A-Za-z\d]{32,}",
    "NVIDIA, Tavily": r"(?:nvapi|tvly)-[\w-]{30,}",
    "LangSmith, Pinecone": r"(?:lsv2_(?:pt|sk)|pcsk)_\w{30,}",
    "PyPI, RubyGems, Docker Hub": r"pypi-Ag[\w-]{40,}|rubygems_[a-f\d]{48}|dckr_(?:pat|oat)_[\w-]{20,}",
    "SendGrid": r"SG\.[\w-]{16,32}\.[\w-]{16,}",
    "Mailgun, Mailchimp": rf"(?:key-[a-f\d]{{32}}|[a-f\d]{{32}}-us\d\d?){END}",
    "Brevo, Resend": r"xkeysib-[\w-]{60,}|re_[A-Za-z\d]{8}_[A-Za-z\d]{24,}",
    "Twilio": rf"SK[a-f\d]{{32}}{END}",
    "Shopify, Square": r"shp(?:at|ca|pa|ss)_[a-fA-F\d]{32,}|sq0(?:atp|csp)-[\w-]{22,}",
    "DigitalOcean, Netlify, Fly.io": r"do[opr]_v1_[a-f\d]{40,}|nfp_[A-Za-z\d]{30,}|fo1_[\w-]{40,}",
    "Supabase, PlanetScale": r"sbp_(?:v0_|oauth_)?[a-f\d]{40,}|(?:sb_secret|pscale_(?:tkn|pw|oauth))_[\w-]{20,}",
    "Databricks, Postman, Pulumi": r"dapi[a-f\d]{32,}|PMAK-[a-f\d-]{50,}|pul-[a-f\d]{40,}",
    "Notion, Linear, Figma": r"(?:ntn|secret|lin_api)_[A-Za-z\d]{40,}|figd_[\w-]{30,}",
    "Airtable, Atlassian": r"pat[A-Za-z\d]{14}\.[a-f\d]{64}|AT[AC]TT3[\w=-]{50,}",
    "Sentry, Grafana, New Relic": r"(?:sntry[su]|glsa|glc)_[\w+/=]{32,}|NRAK-[A-Z\d]{27}",
    "Vault, Tailscale": r"hv[sbr]\.[\w-]{24,}|tskey-[\w-]{20,}",
    "Doppler": r"dp\.(?:pt|st|sa|ct|scim)\.(?:[\w-]{2,35}\.)?[\w-]{40,}",
    "Meta, Mapbox": r"EAA[A-Z](?=[a-zA-Z\d]{0,60}Z[A-D])[A-Za-z\d]{90,}|[sp]k\.eyJ[\w-]{20,}(?:\.[\w-]{20,})?",
    "Cloudflare": r"cf(?:k|ut|at|ast)_[A-Za-z\d]{30,}|v1\.0-[a-f\d]{24}-[a-f\d]{100,}",
    "Vercel": rf"vc[piark]_{_NOT_WORDS}[A-Za-z\d]{{20,}}",
    "Neon, Render, Heroku": rf"(?:npg_|(?:napi|rnd)_(?=\w{{24}})){_NOT_WORDS}[A-Za-z\d]{{12,}}|HRKU-[\w-]{{30,}}",
    "Fly.io macaroons, Netlify, Deno": r"fm[12][ar]?_[A-Za-z\d+/]{60,}={0,2}|(?:nf[cou]|dd[op])_[A-Za-z\d]{30,}",
    "Fireworks, RunPod, Exa, E2B, fal": rf"(?:fw-|(?:fw|fpk|rpa|exa|e2b|fal)_){_NOT_WORDS}[A-Za-z\d]{{20,}}",
    "Together, Weights & Biases, Jina": r"(?:tgp_v1|wandb_v1)_[\w-]{30,}|jina_[a-f\d]{20}[\w-]{12,}",
    "Voyage, LlamaCloud, Brave": rf"(?:pa-{_MIXED}|llx-|BSA{_MIXED})[\w-]{{27,}}",
    "Cursor, Apify, Browserbase": r"(?:key|crsr)_[a-f\d]{64}|apify_api_[A-Za-z\d]{30,}|bb_(?:live|test)_[\w-]{20,}",
    "PostHog, Sourcegraph, SonarQube": r"(?:ph[xsar]|sq[uap])_[A-Za-z\d]{36,}|sgp_(?:\w{5,16}_)?[a-f\d]{40,}",
    "CircleCI, Buildkite, Harness": r"(?:CCI(?:PAT|PRJ)|bk[au][a-z]{1,2})_\w{36,}|[ps]at\.[\w-]{22}\.[a-f\d]{24}",
    "Terraform, Prefect, OpenShift": r"[A-Za-z\d]{14}\.atlasv1\.[\w=-]{50,}|pn[ub]_[A-Za-z\d]{36}|sha256~[\w-]{43}",
    "Artifactory, Bitbucket, NuGet": rf"(?:AKCp|cmVmdGtu|ATBB)[A-Za-z\d]{{28,}}|oy2[a-z\d]{{43}}{END}",
    "Dynatrace, Datadog, Grafana": r"dt0[cs]\d\d\.[A-Z\d]{8,24}\.\w{40,}|dd(?:pat|app)_\w{30,}|eyJrIjoi[\w+/=]{50,}",
    "HubSpot, Typeform, Contentful": r"pat-(?:na|eu|ap)\d-[a-f\d-]{36}|(?:tfp_|CFPAT-)[\w-]{40,}",
    "Dropbox, Matrix, Adobe": r"sl\.(?:u\.)?[\w-]{100,}|syt_\w{30,}|p8e-[\w-]{32}",
    "Paddle, Polar, Mercado Pago": r"(?:pdl_(?:live|sdbx)_apikey|polar_[op]at)_\w{30,}|APP_USR-\d{10}[a-f\d-]{40,}",
    "Mem0, Trigger.dev": r"m0-[A-Za-z\d]{32,}|tr_(?:dev|stg|prod|pat)_[A-Za-z\d]{20,}",
    "1Password": r"ops_eyJ[\w+/=-]{50,}|A3-[A-Z\d]{6}(?:-[A-Z\d]{5,11}){4,5}",
    "age": r"AGE-SECRET-KEY-1[A-Z\d]{50,}",
}
_LONG_WORD = pattern(r"(?<![\w-])[\w-]{15}")
# The test of length goes first, since it rules out most places at once.
_VENDOR_KEY = lazy(rf"(?=[\w.~/|-]{{8}})(?:{START}|(?<=/bot))(?:{'|'.join(_VENDOR_KEYS.values())})")
_UNBROKEN = lazy(r"[A-Za-z\d]{16}|\d{8}|_(?:live|test)_|xox.-\d")

# No table keeps up with every vendor, but most new keys are a word or two, an underscore and a long random body.
_UNLISTED_KEY = lazy(
    rf"{START}(?<![\\/_-])(?P<prefix>[a-z][a-z\d]{{1,11}}+(?:[_-][a-z\d]{{1,8}}+){{0,2}})[_-]"
    r"(?=(?P<body>[A-Za-z\d]{24,200}+))[\w-]+"
)
_LONG_BODY = lazy(r"[_-][A-Za-z\d]{24}")  # in every such key, and far quicker to find
_SAYS_KEY = lazy(r"(?:\A|[_-])(?:[^\Waeiou]{0,3}sk|ak|pat|key|apikey|api|token|tok|secret|live)(?:[_-]|\Z)")
_SAYS_ID = lazy(
    r"(?:\A|[_-])(?:pk|pub|public|publishable|phc|id|cs|msg|req|resp|call|toolu|chatcmpl|run|job|task|trace|span|evt"
    r"|user|org|file|img|tmp|test|cache|page|cursor|commit|hash|sha\d*|md5|sort|primary|idem\w*)(?:[_-]|\Z)"
)
_EXTENSION = lazy(r"\.[a-z][a-z\d]{1,4}\b")

_DOTTED_PARTS = lazy(r"(?:\.[\w-]++){1,12}")
_WORD = lazy(r"[A-Z]?[a-z]{1,14}(?:[_-][a-z]{1,14}){0,4}|[A-Z]{1,4}|\d{1,3}|_+")


def find_vendor_keys(text: str) -> Iterator[Cut]:
    if "sk-" not in text and not _LONG_WORD.search(text):
        return
    keys = list(filter(_is_vendor_key, _VENDOR_KEY().finditer(text)))
    if _LONG_BODY().search(text):
        keys += filter(_is_unlisted_key, _UNLISTED_KEY().finditer(text))
    for match in keys:
        yield Cut(match.start(), _end_of_dotted_parts(text, match.end()), KEY)


def _is_vendor_key(match: Match) -> bool:
    """Tells a key from words that share its prefix, as in sk-learn-pipeline-demo."""
    return bool(_UNBROKEN().search(match[0])) or (mixes_letters_and_digits(match[0]) and not match[0].islower())


def _is_unlisted_key(match: Match) -> bool:
    """Ids have this shape too, but they are shorter or in one case."""
    prefix, body = match["prefix"], match["body"]
    if not looks_random(body) or _SAYS_ID().search(prefix) or _EXTENSION().match(match.string, match.end()):
        return False
    in_both_cases = body not in (body.lower(), body.upper())
    if _SAYS_KEY().search(prefix):
        return in_both_cases or len(body) >= 40
    return in_both_cases and len(body) >= 32 and match.string[match.end("prefix")] == "_"


def _end_of_dotted_parts(text: str, end: int) -> int:
    """A key goes on past a dot, unless only words follow, as when a sentence starts without a space."""
    dotted = _DOTTED_PARTS().match(text, end)
    parts = dotted[0].split(".")[1:] if dotted else []
    while parts and _WORD().fullmatch(parts[-1]):
        parts.pop()
    return end + sum(len(part) + 1 for part in parts)
