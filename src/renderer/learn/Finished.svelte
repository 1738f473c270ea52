<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import { subjectAfter } from '../../shared/learn'
  import type { SessionView } from '../../shared/views/learn'
  import { t } from '../../shared/messages'
  import { takeFocus } from '../focus'
  import { LOOKS } from './looks'
  import { openLesson } from './open-lesson'

  interface Props {
    session: SessionView
  }
  const { session }: Props = $props()
  const { subject, steps } = $derived(session)
  const { Icon, tone } = $derived(LOOKS[subject])
  const id = $props.id()

  const { heading, moral, onward, label } = $derived.by(() => {
    if (subject !== 'practise') {
      const onward = subjectAfter(subject)
      const label = t('learn.nextLesson', { title: t(`learn.${onward}.title`) })
      return { heading: t('learn.finished'), moral: t(`learn.${subject}.moral`), onward, label }
    }
    const right = steps.filter((result) => result === 'done').length
    return {
      heading: t('learn.practise.score', { right, count: steps.length }),
      moral: t(right === steps.length ? 'learn.practise.clean' : 'learn.practise.later'),
      onward: subject,
      label: t('learn.practise.more'),
    }
  })
</script>

<section class="card" aria-labelledby="{id}-heading {id}-moral">
  <div class="medal" data-tone={tone}>
    {#if steps.includes('done')}
      {#each { length: 12 }, index (index)}<i style:--turn="{index / 12}turn"></i>{/each}
    {/if}
    <Icon />
  </div>
  <h2 id="{id}-heading">{heading}</h2>
  <p id="{id}-moral" class="lead">{moral}</p>
  <div class="row centred">
    <button class="large" onclick={() => openLesson(null)}>{t('learn.back')}</button>
    <button class="large primary" onclick={() => openLesson(onward)} {@attach takeFocus(true)}>
      {label}
      <ArrowRight />
    </button>
  </div>
</section>

<style>
  section {
    flex: 1;
    gap: var(--space-5);
    place-content: center;
    justify-items: center;
    text-align: center;
  }
  .medal {
    position: relative;
    display: grid;
    place-items: center;
    width: 8rem;
    height: 8rem;
    margin: 2.4rem;
    border-radius: 50%;
    background: var(--tint);
    color: var(--ink);
    font-size: var(--font-huge);
    animation: pop 450ms ease-out;
  }
  i {
    position: absolute;
    width: 0.4rem;
    height: 1rem;
    border-radius: 0.2rem;
    background: var(--gold);
    transform: rotate(var(--turn)) translateY(5.6rem);
  }
  i:nth-child(3n) {
    background: var(--accent);
  }
  i:nth-child(3n + 1) {
    background: var(--violet);
  }
  h2 {
    font-size: var(--font-display);
    font-weight: 900;
  }
  p {
    max-width: 32rem;
    text-wrap: balance;
  }
  @keyframes pop {
    from {
      scale: 0.2;
      rotate: -40deg;
    }
    70% {
      scale: 1.12;
    }
  }
  @media (height < 660px) {
    section {
      gap: var(--space-3);
    }
    .medal {
      margin-block: 1.6rem 1.8rem;
      scale: 0.8;
    }
    p {
      max-width: 42rem;
    }
  }
</style>
