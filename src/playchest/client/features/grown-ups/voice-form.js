// Choosing and trying the voice that reads the screen aloud.

import { isMuted } from "../../app/audio.js";
import { message, t } from "../../app/language.js";
import { speak } from "../../app/speaker.js";
import { chooseVoice, currentVoice, voicesOnOffer } from "../../app/voices.js";
import { fill, h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { note, section } from "../../ui/fields.js";

/** @param {AbortSignal} signal */
export function voiceForm(signal) {
  const holder = h("div", { class: "lists" });
  const draw = () =>
    fill(holder, ...(voicesOnOffer().length ? chooser() : [note(t("voice.none"))]));
  draw();
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", draw, { signal });
  const isApple = /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return section(t("voice.title"), holder, isApple && note(t("voice.silent_mode")));
}

function chooser() {
  const [voices, current] = [voicesOnOffer(), currentVoice()];
  const hasLocal = voices.some((voice) => voice.localService);
  const options = voices.map((voice) => {
    const label = voice.localService ? voice.name : t("voice.online", { name: voice.name });
    return h(
      "option",
      { value: voice.voiceURI, selected: voice.voiceURI === current?.voiceURI },
      label,
    );
  });
  const status = h("span", { class: "note", role: "status" });
  const tryOut = () => {
    status.textContent = isMuted() ? t("voice.muted") : "";
    speak(message("voice.sample"));
  };
  const onchange = () => {
    chooseVoice(list.value);
    tryOut();
  };
  const silence = !hasLocal && h("option", { value: "" }, t("voice.off"));
  const list = h("select", { "aria-label": t("voice.title"), onchange }, silence, ...options);
  return [
    !hasLocal && note(t("voice.none")),
    voices.some((voice) => !voice.localService) && note(t("voice.online_help")),
    list,
    h("p", { class: "actions" }, textButton(t("voice.try"), tryOut), status),
  ];
}
