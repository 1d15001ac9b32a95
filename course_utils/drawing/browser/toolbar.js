// A lab's title and buttons: step, play, pause, reset and full screen.
import { element } from "./panel.js";

export class Toolbar {
  constructor(parent, lab) {
    const { title, words, controls } = lab.spec;
    Object.assign(this, { lab, words, timer: 0 });
    const bar = element(parent, "div", "course-toolbar");
    element(bar, "span", "course-title").textContent = title;
    const button = (name, onclick) =>
      Object.assign(element(bar, "button", `course-${name}`), { textContent: words[name], onclick });
    this.player = controls.find((control) => control.kind === "Player");
    if (this.player) {
      this.playButton = button("play", () => (this.timer ? this.pause() : this.play()));
      button("step", () => {
        this.pause();
        this.goTo(this.now() + 1 > this.player.high ? 0 : this.now() + 1);
      });
    }
    button("reset", () => {
      this.pause();
      lab.host.reset();
    });
    const box = () => bar.closest(".course-lab");
    const fullScreen = button("fullScreen", () => {
      const whole = box();
      whole.onfullscreenchange = () => whole.classList.toggle("course-full", document.fullscreenElement === whole);
      if (document.fullscreenElement === whole) document.exitFullscreen();
      else whole.requestFullscreen();
    });
    fullScreen.replaceChildren();
    for (const name of ["fullScreen", "leaveFullScreen"]) {
      element(fullScreen, "span", `course-says-${name}`).textContent = words[name];
    }
    fullScreen.hidden = !document.fullscreenEnabled;
  }

  now() {
    return this.lab.host.get(this.player.name);
  }

  goTo(step) {
    this.lab.set({ [this.player.name]: step });
  }

  play() {
    const { high, seconds } = this.player;
    const first = this.now() >= high ? 0 : this.now();
    const started = performance.now();
    let shown = this.now();
    const tick = () => {
      if (this.now() !== shown) return this.pause(); // someone has taken hold of the slider
      shown = Math.min(high, first + Math.floor(((performance.now() - started) * high) / seconds / 1000));
      this.goTo(shown);
      this.lab.draw();
      if (shown < high) this.timer = requestAnimationFrame(tick);
      else this.pause();
    };
    this.playButton.textContent = this.words.pause;
    this.playButton.classList.add("course-playing");
    tick();
  }

  pause() {
    if (!this.player) return;
    cancelAnimationFrame(this.timer);
    this.timer = 0;
    this.playButton.textContent = this.words.play;
    this.playButton.classList.remove("course-playing");
  }
}
