// Tells the server this device's time zone, so that its pages give the same days as the picker.
{
  const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  // Someone who only reads a shared card has no cookie of ours, and gets none.
  if (cookie("csrftoken") && zone !== (cookie("time_zone") ?? "UTC")) {
    const secure = location.protocol === "https:" ? "; Secure" : "";
    document.cookie = `time_zone=${zone}; Path=/; Max-Age=${365 * 24 * 60 * 60}; SameSite=Lax${secure}`;
  }
}
