// Turns over the medal or prize that has just been revealed, and showers gold with suits.
const SUITS = ["♠", "♥", "♣", "♦"];
const SHOWER_SIZE = 90;
const TURNED_AFTER_MS = 2200; // the card-turn animation in tv.css

let revealed = null;

function shower() {
  for (let count = 0; count < SHOWER_SIZE; count++) {
    const suit = document.createElement("span");
    suit.className = `confetti suit-${count % SUITS.length}`;
    suit.dataset.suit = `${SUITS[count % SUITS.length]}\uFE0E`;
    suit.style.left = `${Math.random() * 96}%`;
    document.body.append(suit);
    const landed = `translateY(120vh) rotate(${Math.random() * 900 - 450}deg)`;
    const timing = { duration: 3500 + Math.random() * 3000, delay: TURNED_AFTER_MS + Math.random() * 4000 };
    suit.animate({ transform: ["none", landed] }, timing).onfinish = () => suit.remove();
  }
}

export function turnNewAwards() {
  const steps = [...document.querySelectorAll(".ceremony .step.revealed")];
  const fresh = steps.filter((step) => revealed && !revealed.has(step.dataset.award));
  revealed = new Set(steps.map((step) => step.dataset.award));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const step of fresh) step.classList.add("turning");
  if (fresh.some((step) => step.dataset.award === "gold")) shower();
}

document.addEventListener("animationend", ({ target, animationName }) => {
  if (animationName === "card-turn") target.classList.remove("turning");
});
