// A sheet's 20:15 is a time on the uploader's clock, which the server may not share.
document.querySelector("[name=zone]").value =
  Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
