// Scrolls the list in a series' box to the part that is being read.

for (const box of document.querySelectorAll(".series details")) {
  const list = box.querySelector("ol");
  const current = box.querySelector("[aria-current]");
  if (!list || !current) continue;
  const showCurrent = () => {
    const { top, height } = current.getBoundingClientRect();
    list.scrollTop += top - list.getBoundingClientRect().top - (list.clientHeight - height) / 2;
  };
  box.addEventListener("toggle", showCurrent);
  showCurrent();
}
