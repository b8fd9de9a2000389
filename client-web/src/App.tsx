import { useEffect } from "preact/hooks";
import { MyClass } from "./class/MyClass";
import { MyData } from "./data/MyData";
import { MyMistakes } from "./mistakes/MyMistakes";
import { place, PLACES } from "./navigation";
import { Banners, Toast } from "./parts/Notices";
import { Write } from "./write/Write";

export function App() {
  const here = place.value;
  useEffect(() => void (document.title = here === "write" ? "Wordfit" : `${PLACES[here]} – Wordfit`), [here]);
  return (
    <>
      <header class="top">
        <div class="bar">
          <span class="brand">
            <img src="icon.svg" alt="" width="28" height="28" />
            <span>Wordfit</span>
          </span>
          <nav aria-label="Wordfit">
            {Object.entries(PLACES).map(([name, title]) => (
              <a key={name} href={`#${name}`} aria-current={name === here ? "page" : undefined}>
                {title}
              </a>
            ))}
          </nav>
        </div>
        <Banners />
      </header>
      <main>
        <Write hidden={here !== "write"} />
        {here === "mistakes" && <MyMistakes />}
        {here === "class" && <MyClass />}
        {here === "data" && <MyData />}
        <Toast />
      </main>
    </>
  );
}
