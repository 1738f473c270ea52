<script lang="ts">
  import { MAX_NAME_LIST_LENGTH, MAX_PUPILS } from '../../../shared/class-limits'
  import { MAX_NAME_LENGTH } from '../../../shared/limits'
  import { t } from '../../../shared/messages'
  import { call } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'

  interface Props {
    classId: string
    ontell: (text: string) => void
    onclose: () => void
  }
  const { classId, ontell, onclose }: Props = $props()
  const id = $props.id()
  let list = $state('')
  let problem = $state('')

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const result =
      list.length > MAX_NAME_LIST_LENGTH ? null : await call('addNames', { class: classId, list })
    if (result && 'refusal' in result && result.refusal === 'crowded') problem = t('class.names.crowded')
    else if (!result || 'refusal' in result) problem = t('class.names.tooMany', { most: MAX_PUPILS })
    else if (result.added + result.known + result.tooLong === 0) problem = t('class.names.none')
    else {
      const kinds = (['added', 'known', 'tooLong'] as const).filter((kind) => result[kind] > 0)
      ontell(
        kinds
          .map((kind) => t(`class.names.${kind}`, { count: result[kind], most: MAX_NAME_LENGTH }))
          .join(' '),
      )
      onclose()
    }
  }
</script>

<Dialog title={t('class.names')} {onclose}>
  <form class="stack" onsubmit={add} oninput={() => (problem = '')}>
    <p id="{id}-how">{t('class.names.how')}</p>
    <textarea
      aria-label={t('class.names.label')}
      aria-describedby="{id}-how"
      rows="9"
      dir="auto"
      data-first
      bind:value={list}></textarea>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row end"><button class="primary">{t('class.names.add')}</button></div>
  </form>
</Dialog>

<style>
  textarea {
    resize: vertical;
  }
</style>
