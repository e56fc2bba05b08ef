<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="dev.frieze.ui.renderers">
    <renderer name="Zest" class="dev.frieze.ui.zest.ZestRenderers"/>
  </extension>
</plugin>
