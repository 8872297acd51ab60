// The play page's slider: shows the routes up to a day, and the heroes where they spend its night.

const slider = /** @type {HTMLInputElement} */ (document.getElementById("day"));
const caption = /** @type {HTMLOutputElement} */ (document.getElementById("date"));
const dates = document.querySelectorAll("#dates li");

function showDay() {
  const today = slider.valueAsNumber;
  caption.value = dates.item(today - 1).textContent ?? "";
  for (const march of document.querySelectorAll("[data-day]")) {
    const day = Number(march.getAttribute("data-day"));
    march.classList.toggle("future", day > today);
    march.classList.toggle("today", day === today);
  }
}

slider.addEventListener("input", showDay);
showDay();

export {};
