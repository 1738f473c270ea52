<script lang="ts">
  import type { Result } from '../../shared/contract'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { MODE_FACTS } from '../../shared/modes'
  import { MODES, type Mode } from '../../shared/vocabulary'
  import { app, call, typed } from '../client.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import Choice from '../controls/Choice.svelte'
  import CopyButton from '../controls/CopyButton.svelte'
  import TextField from '../controls/TextField.svelte'
  import { wholeNumberRequest } from '../words/numbers'

  let mode = $state<Mode>('hilo')
  const { bounds, boundSetting } = $derived(MODE_FACTS[mode])
  let bound = $state(usualBound())
  let number = $state('')
  let help = $state(true)
  let made = $state.raw<Result<'makeCode'>>()
  const code = $derived(made && 'code' in made ? made.code : '')
  const refusal = $derived(made && 'problem' in made ? made : null)

  function usualBound(): string {
    return formatNumber(boundSetting ? app.view.settings[boundSetting] : bounds[1])
  }

  function choose(choice: Mode): void {
    mode = choice
    bound = usualBound()
  }

  async function make(): Promise<void> {
    made = await call('makeCode', { mode, bound: typed(bound), number: typed(number), help })
  }
</script>

<form class="stack ruled" onsubmit={make} oninput={() => (made = undefined)}>
  <h3>{t('codes.maker.title')}</h3>
  <Choice
    label={t('codes.maker.game')}
    options={MODES}
    nameOf={(each) => t(`screen.${each}`)}
    value={mode}
    onchoose={choose}
  />
  <div class="row">
    {#if boundSetting}
      <TextField
        label={t('bound.label')}
        bind:value={bound}
        problem={refusal?.problem === 'bound' ? wholeNumberRequest(bounds) : null}
      />
    {/if}
    <TextField
      label={t('codes.maker.secret')}
      bind:value={number}
      problem={refusal?.problem === 'number' ? wholeNumberRequest([1, refusal.bound]) : null}
    />
  </div>
  <Checkbox label={t('codes.maker.help')} bind:checked={help} />
  <div class="row"><button>{t('codes.maker.make')}</button></div>
  <div data-tone="accent" class={code ? 'callout row spread' : 'visually-hidden'}>
    <output class="headline" aria-label={t('codes.maker.made')} dir="ltr">{code}</output>
    {#if code}<CopyButton label={t('codes.maker.copy')} text={code} />{/if}
  </div>
</form>

<style>
  output {
    color: var(--accent);
    letter-spacing: 0.04em;
    user-select: all;
  }
</style>
