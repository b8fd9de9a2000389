import { sendFile } from "../api";
import { copyName, handed, isWordFile, saveAs, stem } from "../files";
import { counted, tellProblem } from "../messages";
import { FileButton, Switch } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { status } from "../status";
import { checkClass, classCheck, type ClassCheck, clearClass, type Essay, hidesAnswers } from "./classCheck";

export function MyClass() {
  const check = classCheck.value;
  const isLocked = status.value?.hints ?? false;
  function hideAnswers(on: boolean) {
    hidesAnswers.value = on;
    if (check) void checkClass(check.essays);
  }
  return (
    <div class="page">
      <h1>My class</h1>
      <p class="lead">For teachers: check all your students’ essays, and get one report.</p>
      <Switch on={hidesAnswers.value || isLocked} disabled={isLocked} onChange={hideAnswers}>
        Mark the words, but leave out the answers
      </Switch>
      {check ? <Results {...check} /> : <Chooser />}
    </div>
  );
}

function Chooser() {
  const start = (files: File[]) => void checkClass(handed(files));
  return (
    <div class="box calm drop">
      <Icon name="open" />
      <p>Drop the files or a folder here</p>
      <div class="row">
        <FileButton class="primary" choose="files" onFiles={start}>
          Choose files
        </FileButton>
        <FileButton choose="folder" onFiles={start}>
          Choose a folder
        </FileButton>
      </div>
      <p class="soft">Word files (.docx) or text files (.txt). Wordfit does not change them or keep them.</p>
    </div>
  );
}

function Results({ essays, hints, done, report, problem }: ClassCheck) {
  const isRunning = !report && !problem;
  const checked = essays.filter(({ found }) => found !== undefined).length;
  const step = done < essays.length ? `Checking file ${Math.floor(done) + 1} of ${essays.length}…` : "Making the report…";
  return (
    <>
      <section class="box">
        <div class="row spread">
          <h2 aria-live="polite">{problem ?? (report ? `Checked ${checked} of ${counted(essays.length, "file")}` : step)}</h2>
          <div class="row">
            {report && (
              <button class="primary" onClick={() => saveAs("Class report (Wordfit).html", report.content)}>
                <Icon name="download" />
                Download the report
              </button>
            )}
            {problem && essays.length > 0 && <button onClick={() => void checkClass(essays)}>Try again</button>}
            <button onClick={clearClass}>{isRunning ? "Stop" : "Choose other files"}</button>
          </div>
        </div>
        {isRunning && <progress aria-label="Files checked" value={done} max={essays.length} />}
        <details open={!report}>
          <summary>Each file, and Word copies with comments</summary>
          <ul class="list files">
            {essays.map((essay) => (
              <File {...essay} hints={hints} />
            ))}
          </ul>
        </details>
      </section>
      {report && <iframe class="box report" title="Class report" src={report.address} />}
    </>
  );
}

function File({ path, file, found, problem, hints }: Essay & { hints: boolean }) {
  const download = () =>
    sendFile("file-with-comments", { hints }, file).then((copy) => saveAs(copyName(stem(file.name)), copy), tellProblem);
  return (
    <li>
      <p>
        <b>{path}</b>
        <span class={problem ? "problem" : "soft"}>
          {problem ?? (found === undefined ? "Waiting" : found ? `${counted(found, "word")} to look at` : "Nothing found")}
        </span>
      </p>
      {found !== undefined && isWordFile(path) && (
        <button class="quiet" aria-label={`With comments: ${path}`} onClick={() => void download()}>
          <Icon name="download" />
          With comments
        </button>
      )}
    </li>
  );
}
