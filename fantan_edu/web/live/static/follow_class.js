// Loads a page of the guide again when the class that it shows is renamed, or leaves the room.

import { keepConnected } from "./connection.js";

const shown = new URL(import.meta.url).searchParams;

keepConnected(() => "/teacher/socket?tiles=no", {
  opened() {},
  heard(news) {
    if (news.stopped) return;
    if (news.class !== shown.get("class") || news.title !== shown.get("title")) location.reload();
  },
  lost() {},
});
