// Making elements. Text only ever goes in as text, so no name can become markup.
const byId = (id) => document.getElementById(id);
const spaced = (name) => name.replace(/(?<=\D)-(?=\D)/g, " ");
const sideClass = (side) => `side-${Math.max(0, data.sides.indexOf(side))}`;

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function refill(element, children) {
  element.replaceChildren();
  filled(element, {}, children);
}

function button(label, action, attributes = {}) {
  const made = html("button", attributes, label);
  made.addEventListener("click", action);
  return made;
}

function press(group, chosen) {
  [...group.children].forEach((one, place) => one.setAttribute("aria-pressed", place === chosen));
}
