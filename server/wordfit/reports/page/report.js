// Without this script, all the advice shows.
document.documentElement.classList.add("interactive");

const words = document.querySelectorAll("mark");
const showAll = document.getElementById("show-all");
const isOpen = (word) => word.getAttribute("aria-expanded") === "true";
const setOpen = (word, open) => word.setAttribute("aria-expanded", open);

function toggle(word) {
  setOpen(word, !isOpen(word));
  if (isOpen(word)) word.nextElementSibling.scrollIntoView({ block: "nearest" });
}

for (const word of words) {
  word.addEventListener("click", () => toggle(word));
  word.addEventListener("keydown", (event) => {
    if (event.key === "Escape") setOpen(word, false);
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      toggle(word);
    }
  });
}
showAll?.addEventListener("change", () => words.forEach((word) => setOpen(word, showAll.checked)));
