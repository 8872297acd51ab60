// The play page's slider: shows the routes up to a day, and the heroes where they spend its night.

const slider = /** @type {HTMLInputElement} */ (document.getElementById("day"));
const caption = /** @type {HTMLOutputElement} */ (document.getElementById("date"));

function showDay() {
  const today = slider.valueAsNumber;
  caption.value = `Day ${String(today)}, week ${String(Math.ceil(today / 7))}`;
  for (const march of document.querySelectorAll("[data-day]")) {
    const day = Number(march.getAttribute("data-day"));
    march.classList.toggle("future", day > today);
    march.classList.toggle("today", day === today);
  }
}

slider.addEventListener("input", showDay);
showDay();

export {};
