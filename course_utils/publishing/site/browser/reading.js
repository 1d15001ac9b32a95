// Small comforts: folding all code, the contents menu, and a closer look at a picture.
const KEY = "how-machines-learn:code";
let hidden = false;

// A locked-down browser may refuse storage. The choice then lasts for the visit.
try {
  hidden = localStorage.getItem(KEY) === "hidden";
} catch {}

export function setUpCodeSwitch({ notices, keepingPlace }) {
  const button = document.querySelector(".code-switch");
  const listings = document.querySelectorAll(".listing");
  const apply = () => {
    for (const listing of listings) listing.open = !hidden;
    button.textContent = hidden ? notices.showCode : notices.hideCode;
  };
  button.hidden = !listings.length;
  button.onclick = () => {
    hidden = !hidden;
    keepingPlace(apply);
    try {
      localStorage.setItem(KEY, hidden ? "hidden" : "shown");
    } catch {}
  };
  apply();
}

const closeMenu = () => (document.querySelector(".menu").open = false);

addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
addEventListener("click", (event) => {
  if (!event.target.closest(".menu summary")) closeMenu();
  const picture = event.target.closest("a.picture");
  if (!picture || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const share = event.clientX / innerWidth;
  picture.classList.toggle("enlarged");
  picture.scrollLeft = share * picture.scrollWidth - picture.clientWidth / 2;
});
