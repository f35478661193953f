<!-- @component One rating. Its results are out of sight while pairs are shown, as they would give the sides away. -->
<script lang="ts">
  import ChartBar from '@lucide/svelte/icons/chart-bar';
  import Scale from '@lucide/svelte/icons/scale';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Rating } from '#shared/comparisons';
  import { actionButton, handleActions } from '../../app/actions';
  import { count, facts } from '../../app/format';
  import { call } from '../../bridge';
  import Button from '../../design/Button.svelte';
  import Menu from '../../design/Menu.svelte';
  import { askDelete } from '../../library/places';
  import { exportItem } from '../exports';
  import { lengthText } from '../figures';
  import Heading from '../../design/Heading.svelte';
  import Ballot from './Ballot.svelte';
  import Standings from './Standings.svelte';
  import { Voting } from './voting.svelte';

  let { rating }: { rating: Rating } = $props();
  let peeking = $state(false);

  const { id, name, votes, remaining } = $derived(rating);
  const voting = new Voting(() => id);
  const exports = $derived([
    exportItem('The win rates, as CSV', { kind: 'standings', id }, name),
    exportItem('Every vote, as CSV', { kind: 'votes', id }, name),
  ]);

  async function undo(): Promise<void> {
    if (votes === 0) return;
    peeking = false;
    await voting.undo();
  }

  const remove = (): void =>
    askDelete(
      'rating',
      name,
      () => call('deleteRating', { id }),
      `Its ${count(votes, 'vote')} cannot be brought back.`,
    );

  handleActions({ undo, export: () => exports[0].run() });
</script>

<Heading
  title={name}
  about={facts(
    count(votes, 'vote'),
    !voting.finished && remaining > 0 && `${count(remaining, 'pair')} left`,
    `Summaries of ${lengthText(rating.length)}`,
  )}
>
  <Button icon={Undo} disabled={votes === 0} {...actionButton('undo')}>Undo vote</Button>
  {#if !voting.finished}
    <Button
      icon={peeking ? Scale : ChartBar}
      kind={peeking ? 'primary' : 'plain'}
      onclick={() => (peeking = !peeking)}
    >
      {peeking ? 'Go on rating' : 'Show results'}
    </Button>
  {/if}
  <Menu icon={Share} groups={[exports]}>Export</Menu>
  <Button icon={Trash} label="Delete rating" onclick={remove} />
</Heading>
{#if peeking || voting.finished}<Standings {rating} finished={voting.finished} />{:else}<Ballot
    {voting}
  />{/if}
