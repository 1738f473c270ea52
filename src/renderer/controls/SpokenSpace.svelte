<!--
@component A space where layout would drop a plain one: between two blocks, or beside hidden text.
Without it a screen reader is given “low.50” as one word.
-->
<script lang="ts">
  const SPACE = ' '
</script>

<span class="visually-hidden">{SPACE}</span>

<style>
  span {
    white-space: pre;
  }
</style>
