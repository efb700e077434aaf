export default { template: `<div style="display: contents"><slot /></div>` };
