<script lang="ts">
  import { t } from '../../../shared/messages'
  import { CODE_LANGUAGE_NAMES, CODE_LANGUAGES } from '../../../shared/views/learn-code'
  import Choice from '../../controls/Choice.svelte'
  import { learn } from '../state.svelte'
</script>

<Choice
  label={t('learn.stepper.language')}
  options={CODE_LANGUAGES}
  nameOf={(language) =>
    language === 'pseudocode' ? t('learn.stepper.pseudocode') : CODE_LANGUAGE_NAMES[language]}
  value={learn.language}
  onchoose={(language) => (learn.language = language)}
/>
