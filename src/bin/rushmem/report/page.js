// Draws the page. Text from the profile is only ever set through textContent.
'use strict';

const byId = id => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
const rows = data.traffic.length;

const INK = '#556070';
const BLANK = '#f3f5f8';
const CATEGORY_COLOURS = ['#0072b2', '#56b4e9', '#009e73', '#777777', '#cc79a7', '#8c2d04', '#e69f00'];
const CATEGORY_NAMES = { order: 'fence, quiet', wait: 'wait, test' };
const HEAT = [[158, 202, 225], [84, 158, 205], [33, 113, 181], [8, 32, 88]];
const WAITED = '#e69f00';
const AWAITED = '#8c2d04';

function scaled(value, step, units) {
  let unit = 0;
  for (; value >= step && unit + 1 < units.length; unit++) value /= step;
  return `${Number(value.toPrecision(value < 1000 ? 3 : 4))} ${units[unit]}`.trim();
}
const bytes = value => scaled(value, 1024, ['B', 'KiB', 'MiB', 'GiB', 'TiB', 'PiB']);
const time = value => (value ? scaled(value, 1000, ['ns', 'µs', 'ms', 's']) : '0');
const count = value => scaled(value, 1000, ['', 'k', 'M', 'G', 'T']);
const categoryName = index => CATEGORY_NAMES[data.categories[index]] ?? data.categories[index];
const greatest = values => values.reduce((a, b) => Math.max(a, b), 0);

function rowName(row) {
  const first = row * data.group;
  const last = Math.min(first + data.group, data.pes) - 1;
  return first === last ? `PE ${first}` : `PEs ${first}-${last}`;
}

function add(parent, tag, text, className) {
  const element = parent.appendChild(document.createElement(tag));
  if (text) element.textContent = text;
  if (className) element.className = className;
  return element;
}

function legend(id, entries) {
  for (const [colour, name] of entries) {
    const entry = add(byId(id), 'span');
    add(entry, 'i').style.background = colour;
    entry.append(name);
  }
}

// A canvas as a grid of cells inside margins. `describe` gives a cell's tooltip.
function grid(id, { height, left = 52, right = 8, top = 6, bottom = 22, across, down }, describe) {
  const canvas = byId(id);
  const ratio = window.devicePixelRatio;
  const width = canvas.clientWidth;
  canvas.width = width * ratio;
  canvas.height = height * ratio;
  const pen = canvas.getContext('2d');
  pen.scale(ratio, ratio);
  pen.font = '12px system-ui, sans-serif';
  pen.textBaseline = 'middle';
  const cell = { width: (width - left - right) / across, height: (height - top - bottom) / down };
  const snap = position => Math.round(position * ratio) / ratio;
  const x = column => snap(left + column * cell.width);
  const y = row => snap(top + row * cell.height);

  const tip = byId('tip');
  canvas.onmouseleave = () => { tip.hidden = true; };
  canvas.onmousemove = event => {
    const column = Math.floor((event.offsetX - left) / cell.width);
    const row = Math.floor((event.offsetY - top) / cell.height);
    tip.hidden = column < 0 || column >= across || row < 0 || row >= down;
    if (tip.hidden) return;
    tip.textContent = describe(column, row);
    tip.style.left = `${Math.max(0, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
    tip.style.top = `${Math.min(event.clientY + 14, innerHeight - tip.offsetHeight)}px`;
  };
  return {
    cell, x, y,
    fill(colour, column, row, columns = 1, tall = 1) {
      pen.fillStyle = colour;
      pen.fillRect(x(column), y(row), x(column + columns) - x(column), y(row + tall) - y(row));
    },
    label(text, atX, atY, align = 'center', colour = INK) {
      pen.fillStyle = colour;
      pen.textAlign = align;
      pen.fillText(text, atX, atY);
    },
  };
}

// Every so many of `total` cells, so that labels of this size do not collide.
function ticks(total, cellSize, labelSize) {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(labelSize / cellSize)));
  return Array.from({ length: Math.ceil(total / step) }, (_, index) => index * step);
}

function labelRows(chart) {
  for (const row of ticks(rows, chart.cell.height, 20)) {
    chart.label(`PE ${row * data.group}`, chart.x(0) - 5, chart.y(row + 0.5), 'right');
  }
}

function labelColumns(chart, atY) {
  for (const column of ticks(rows, chart.cell.width, 40)) {
    chart.label(column * data.group, chart.x(column + 0.5), atY);
  }
}

function heat(level) {
  const position = Math.min(level, 0.999) * (HEAT.length - 1);
  const [from, to] = HEAT.slice(Math.floor(position));
  return `rgb(${from.map((value, index) => Math.round(value + (to[index] - value) * (position % 1)))})`;
}

function drawTraffic() {
  const side = byId('traffic').clientWidth - 66;
  const chart = grid('traffic', { height: side + 62, left: 58, top: 20, bottom: 42, across: rows, down: rows },
    (column, row) => `${rowName(row)} to ${rowName(column)}: ${bytes(data.traffic[row][column])}`);
  const used = data.traffic.flat().filter(value => value > 0);
  const most = greatest(used);
  const least = Math.min(used.reduce((a, b) => Math.min(a, b), most), most / 4);
  const level = value => Math.log(value / least) / Math.log(most / least);
  chart.fill(BLANK, 0, 0, rows, rows);
  data.traffic.forEach((line, row) => line.forEach((value, column) => {
    if (!value) return;
    chart.fill(heat(level(value)), column, row);
    if (chart.cell.width >= 56) {
      chart.label(bytes(value), chart.x(column + 0.5), chart.y(row + 0.5), 'center', level(value) > 0.5 ? '#fff' : '#000');
    }
  }));
  labelRows(chart);
  labelColumns(chart, 10);
  const below = chart.y(rows) + 32;
  if (!most) return chart.label('No traffic', chart.x(rows / 2), below);
  for (let step = 0; step < 64; step++) {
    chart.fill(heat(step / 63), rows * step / 64, rows + 10 / chart.cell.height, rows / 64, 10 / chart.cell.height);
  }
  chart.label(bytes(least), chart.x(0), below, 'left');
  chart.label('logarithmic', chart.x(rows / 2), below);
  chart.label(bytes(most), chart.x(rows), below, 'right');
}

function labelHeights(chart, most, format) {
  for (const share of [0, 0.5, 1]) {
    chart.fill('#e3e7ec', 0, 1 - share, 1e4, 1 / chart.cell.height);
    chart.label(format(most * share), chart.x(0) - 5, chart.y(1 - share), 'right');
  }
}

function drawSizes() {
  const across = Math.max(data.sizes.length, 12);
  const chart = grid('sizes', { height: 230, left: 60, top: 10, across, down: 1 },
    column => `${bytes(2 ** column)} to under ${bytes(2 ** (column + 1))}: ${(data.sizes[column] ?? 0).toLocaleString()}`);
  const most = 2 * Math.ceil(Math.max(greatest(data.sizes), 1) / 2);
  labelHeights(chart, most, count);
  data.sizes.forEach((value, column) => {
    const tall = value && Math.max(value / most, 2 / chart.cell.height);
    chart.fill(CATEGORY_COLOURS[0], column + 0.1, 1 - tall, 0.8, tall);
  });
  for (const column of ticks(across, chart.cell.width, 56)) {
    chart.label(bytes(2 ** column), chart.x(column + 0.5), chart.y(1) + 12);
  }
}

function drawWaiting() {
  const chart = grid('waiting', { height: 250, left: 60, top: 10, across: rows, down: 1 },
    row => `${rowName(row)} waited ${time(data.waited[row])}\nOthers waited ${time(data.awaited[row])} for it`);
  // Averaged, so that both series are on the scale of one PE's run.
  const awaited = data.awaited.map(value => value * data.group / Math.max(data.pes - 1, 1));
  const most = Math.max(greatest(data.waited), greatest(awaited), 1);
  labelHeights(chart, most, time);
  const [gap, wide] = chart.cell.width >= 8 ? [0.1, 0.4] : [0, 1];
  data.waited.forEach((value, row) => chart.fill(WAITED, row + gap, 1 - value / most, wide, value / most));
  awaited.forEach((value, row) => chart.fill(AWAITED, row + 1 - gap - wide, 1 - value / most, wide, value / most));
  labelColumns(chart, chart.y(1) + 12);
}

function drawTimeline() {
  const across = data.timeline[0].length;
  const rowHeight = Math.max(2, Math.min(32, Math.floor(512 / rows)));
  const chart = grid('timeline', { height: rows * rowHeight + 30, left: 58, top: 8, across, down: rows }, (bin, row) => {
    const shares = data.timeline[row][bin].flatMap((share, index) => (share ? [`${categoryName(index)}: ${share}%`] : []));
    return [`${rowName(row)} at ${time(bin * data.binWidth)}`, ...(shares.length ? shares : ['the program'])].join('\n');
  });
  const room = rowHeight >= 8 ? 1 - 2 / rowHeight : 1;
  data.timeline.forEach((bins, row) => {
    chart.fill(BLANK, 0, row, across, room);
    bins.forEach((shares, bin) => {
      // Threads can add up to more than the whole.
      const whole = Math.max(100, shares.reduce((a, b) => a + b));
      let floor = row + room;
      shares.forEach((share, index) => {
        const tall = room * share / whole;
        if (share) chart.fill(CATEGORY_COLOURS[index], bin, floor -= tall, 1, tall);
      });
    });
  });
  labelRows(chart);
  const total = across * data.binWidth;
  const rough = total * 90 / (chart.x(across) - chart.x(0));
  const step = [1, 2, 5, 10].map(it => it * 10 ** Math.floor(Math.log10(rough))).find(it => it >= rough);
  for (let at = 0; at < total - step / 3; at += step) {
    chart.label(time(at), chart.x(at / data.binWidth), chart.y(rows) + 12);
  }
}

function addTable({ title, headings, text_columns: textColumns, rows: lines }) {
  const section = add(byId('tables'), 'section');
  add(section, 'h2', title);
  const table = add(add(section, 'div', '', 'rows'), 'table');
  [headings, ...lines].forEach((cells, index) => {
    const line = add(table, 'tr');
    cells.forEach((text, column) => add(line, index ? 'td' : 'th', text, column < textColumns ? '' : 'number'));
  });
}

function draw() {
  drawTraffic();
  drawSizes();
  drawWaiting();
  drawTimeline();
}

byId('command').textContent = data.command;
data.overview.forEach(line => add(byId('overview'), 'p', line));
legend('waiting-legend', [[WAITED, 'the PE waited'], [AWAITED, 'each other PE waited for it, on average']]);
legend('timeline-legend', [[BLANK, 'the program'], ...CATEGORY_COLOURS.map((colour, index) => [colour, categoryName(index)])]);
data.tables.forEach(addTable);
draw();
window.addEventListener('resize', draw);
