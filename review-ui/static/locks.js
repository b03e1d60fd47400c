// Search as you type. The server renders the results, as it does for a browser with no script.
import { chooseByKeys } from "./page.js";

const finder = document.getElementById("finder");
let latest = Promise.resolve();

function refresh() {
  const query = new URLSearchParams([...new FormData(finder)].filter(([, value]) => value));
  const request = fetch(`/locks?${query}`).then(async (response) => {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (request !== latest) return;
    const results = page.getElementById("results") ?? page.querySelector("main");
    document.getElementById("results").replaceChildren(...results.children);
    history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  });
  latest = request;
}

finder.addEventListener("input", refresh);
chooseByKeys(finder.elements.q, () => [...document.querySelectorAll(".chests a")], () => latest);
