// Appended to a report by page.sh. Prints what a reader would find, as lines that start "probe:".
const say = text => { document.body.append(`\nprobe: ${text}\n`); };

// The tooltips and colours met on a walk across a canvas.
function walk(id, step) {
  const canvas = document.getElementById(id);
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  const found = new Map();
  for (let y = 0; y < height; y += step.y) {
    for (let x = 0; x < width; x += step.x) {
      canvas.dispatchEvent(new MouseEvent('mousemove', { clientX: left + x, clientY: top + y }));
      const tip = document.getElementById('tip');
      if (tip.hidden) continue;
      const text = tip.textContent.replaceAll('\n', '; ');
      const at = 4 * (y * canvas.width + x);
      found.set(text, [...(found.get(text) ?? []), pixels.slice(at, at + 3).join()]);
    }
  }
  for (const [text, colours] of found) say(`${id}: ${text} rgb(${colours[colours.length >> 1]})`);
}

const isLarge = document.getElementById('overview').textContent.startsWith('256');
walk('traffic', isLarge ? { x: 1, y: 257 } : { x: 23, y: 23 });
walk('sizes', { x: 5, y: 100 });
walk('waiting', { x: isLarge ? 1 : 20, y: 120 });
walk('timeline', { x: 300, y: isLarge ? 1 : 9 });
for (const row of document.querySelectorAll('tr')) say([...row.cells].map(cell => cell.textContent).join(' | '));
say(`command: ${document.getElementById('command').textContent}`);
say(`${document.querySelectorAll('img, script, link, iframe').length} active elements`);
say(`fits: ${document.documentElement.scrollWidth <= window.innerWidth}`);
