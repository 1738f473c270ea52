<script lang="ts">
  import Users from 'lucide-static/icons/users.svg'
  import { MAX_NAME_LENGTH } from '../../../shared/limits'
  import { t } from '../../../shared/messages'
  import type { ClassPage } from '../../../shared/views/class'
  import { call, typed } from '../../client.svelte'
  import Badge from '../../controls/Badge.svelte'
  import { takeFocus } from '../../focus'
  import BackButton from '../../controls/BackButton.svelte'
  import { factsOf, isolated } from '../words'

  const { set, name: offered, begunBy }: Extract<ClassPage, { kind: 'join' }> = $props()
  const id = $props.id()

  // Derived twice, so that only another player's name replaces what was typed.
  const playersName = $derived(offered)
  let name = $derived(playersName)
  let isRefused = $state(false)
  const { compare } = new Intl.Collator(undefined, { sensitivity: 'accent' })
  /** Start would carry on with this pupil's games, which a namesake must know. */
  const begun = $derived(begunBy.find((other) => compare(other, name.trim()) === 0))

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    isRefused = !(await call('startRun', { code: set.code, name: typed(name) }))
  }
</script>

<BackButton
  label={t('screen.class')}
  onclick={() => call('show', { screen: 'class', page: { kind: 'home' } })}
/>
<form class="card" onsubmit={start}>
  <Badge icon={Users} large />
  <h1>{t('class.join.title')}</h1>
  <p class="note">{factsOf(set)}</p>
  <label class="lead" for={id}>{t('class.join.name')}</label>
  <div class="row centred">
    <input
      {id}
      type="text"
      dir="auto"
      autocomplete="off"
      aria-invalid={isRefused}
      bind:value={name}
      onfocus={({ currentTarget }) => currentTarget.select()}
      {@attach takeFocus(true)}
    />
    <button class="primary large">{t('class.join.start')}</button>
  </div>
  {#if isRefused}<p class="problem" role="alert">{t('class.join.badName', { most: MAX_NAME_LENGTH })}</p>{/if}
  <p aria-live="polite">
    {begun
      ? t('class.join.begun', { name: isolated(begun) })
      : t(set.games > 0 ? 'class.join.note' : 'class.join.homework')}
  </p>
</form>

<style>
  form {
    justify-items: center;
    padding-block: 2.5rem;
    text-align: center;
  }
  label {
    margin-top: var(--space-4);
  }
  input[type='text'] {
    width: 16rem;
    min-height: 2.9rem;
    font-size: var(--font-large);
    font-weight: 700;
  }
</style>
