<!-- @component The phases side by side, so that each field is explained once and its values read across. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { PRESETS } from '#shared/presets';
  import Button from '../../design/Button.svelte';
  import Menu, { type MenuItem } from '../../design/Menu.svelte';
  import Section from '../Section.svelte';
  import { checked, draft, isFrozen, undoably } from '../setup/draft.svelte';
  import FieldInput from './FieldInput.svelte';
  import { fieldsOfPhase, PHASE_FIELDS } from './fields';

  const id = $props.id();
  let frame: HTMLElement;

  const phases = $derived(draft.schedule.phases);
  const columns = $derived(phases.map((_, index) => fieldsOfPhase(index)));

  function add(): void {
    phases.push(structuredClone(PRESETS.quick.phases[1]));
    requestAnimationFrame(() => frame.scrollTo({ left: frame.scrollWidth }));
  }

  function menu(index: number): MenuItem[][] {
    const move = (by: number) => () => phases.splice(index + by, 0, ...phases.splice(index, 1));
    const clone = (): unknown => phases.splice(index + 1, 0, $state.snapshot(phases[index]));
    const remove = (): void => undoably(`Phase ${index + 1} removed`, () => phases.splice(index, 1));
    const movable = (to: number): boolean => to in phases && !isFrozen(`phases.${to}.`);
    return [
      [
        { label: 'Clone', icon: CopyPlus, run: clone },
        movable(index - 1) && { label: 'Move earlier', icon: ArrowLeft, run: move(-1) },
        movable(index + 1) && { label: 'Move later', icon: ArrowRight, run: move(1) },
      ].filter((item) => item !== false),
      phases.length > 1 ? [{ label: 'Remove', icon: Trash, danger: true, run: remove }] : [],
    ];
  }
</script>

<Section title="Phases">
  {#snippet tools()}<Button icon={Plus} onclick={add}>Add phase</Button>{/snippet}
  {#if checked.problems['schedule.phases']}<p class="problem">
      Phases: {checked.problems['schedule.phases']}
    </p>{/if}
  <div class="frame" bind:this={frame}>
    <table>
      <thead>
        <tr>
          <th scope="col">Field</th>
          {#each phases.keys() as index (index)}
            <th scope="col">
              <div class="row">
                <span class="grow">Phase {index + 1}</span>
                <Menu
                  icon={Ellipsis}
                  label="Change phase {index + 1}"
                  groups={menu(index)}
                  disabled={isFrozen(`phases.${index}.`)}
                />
              </div>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each PHASE_FIELDS as { label, meaning }, row (row)}
          <tr>
            <th scope="row">
              {label}
              <p class="caption" id="{id}-{row}">{meaning}</p>
            </th>
            {#each columns as fields, index (index)}
              {const field = $derived(fields[row])}
              {const problem = $derived(checked.problems[`schedule.${field.path}`])}
              <td>
                <FieldInput
                  {field}
                  aria-label={field.label}
                  aria-invalid={Boolean(problem)}
                  aria-describedby="{id}-{row}-{index} {id}-{row}"
                />
                {#if problem}<p class="caption wrong" id="{id}-{row}-{index}">{problem}</p>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</Section>

<style>
  .frame {
    overflow-x: auto;
    scroll-padding-left: 15rem;
  }
  tr > :first-child {
    position: sticky;
    z-index: 1;
    left: 0;
    min-width: 14rem;
    padding-left: 0;
    background: var(--paper);
  }
  tbody th {
    font-weight: 500;
  }
  thead th {
    padding-block: 0 var(--space-1);
  }
  p {
    font-weight: 400;
  }
  td {
    width: 8.5rem;
    padding-inline: var(--space-1);
    vertical-align: top;
  }
  td :global(:is(input, select)) {
    width: 8rem;
  }
</style>
