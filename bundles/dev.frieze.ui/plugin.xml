<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="dev.frieze.ui.model" name="Frieze Model" base-type="org.eclipse.core.runtime.text"
        file-extensions="frieze" default-charset="UTF-8"/>
    <content-type id="dev.frieze.ui.peerModel" name="Regular Model in a Peer Format" base-type="org.eclipse.core.runtime.text"
        file-extensions="txt" default-charset="UTF-8" describer="dev.frieze.ui.models.PeerDescriber"/>
  </extension>

  <!-- The editor -->
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="dev.frieze.ui.model" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="dev.frieze.ui.model" icon="icons/frieze.svg"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="dev.frieze.ui.model" class="dev.frieze.ui.colouring.ColourReconciler"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.reconcilers">
    <reconciler contentType="dev.frieze.ui.model" class="dev.frieze.ui.diagnostics.DiagnosticReconciler"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="dev.frieze.ui.remarkHover" contentType="dev.frieze.ui.model" class="dev.frieze.ui.diagnostics.RemarkHover"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor contentType="dev.frieze.ui.model" class="dev.frieze.ui.diagnostics.QuickFixes"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="dev.frieze.ui.minings" label="Frieze verdicts" class="dev.frieze.ui.diagnostics.Minings">
      <enabledWhen>
        <with variable="editor"><test property="dev.frieze.ui.isModel" forcePluginActivation="true"/></with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="dev.frieze.ui.model" class="dev.frieze.ui.assist.ContentAssist"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler contentType="dev.frieze.ui.model" class="dev.frieze.ui.navigation.Occurrences"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler contentType="dev.frieze.ui.model" class="dev.frieze.ui.folding.FoldReconciler"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.autoEditStrategies">
    <autoEditStrategy contentType="dev.frieze.ui.model" class="dev.frieze.ui.format.Indenter"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="dev.frieze.ui.model" class="dev.frieze.ui.brackets.BracketMatcher"/>
  </extension>
  <extension point="org.eclipse.core.filebuffers.documentSetup">
    <participant contentTypeId="dev.frieze.ui.model" class="dev.frieze.ui.brackets.CommentPartitions"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="dev.frieze.ui.declarations" name="Frieze Declaration" activate="false"
        targetId="org.eclipse.ui.genericeditor.GenericEditor" class="dev.frieze.ui.navigation.DeclarationLinks"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor" class="dev.frieze.ui.outline.OutlineAdapter">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.frieze.ui.inEditor">
      <with variable="activeEditorInput">
        <test property="dev.frieze.ui.isFrieze" forcePluginActivation="true"/>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="dev.frieze.ui.inputTester" namespace="dev.frieze.ui" properties="isFrieze"
        type="org.eclipse.ui.IEditorInput" class="dev.frieze.ui.editing.InputTester"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.frieze.ui.format" categoryId="dev.frieze.ui.commands" name="Format" description="Bring a model into the standard layout"/>
    <command id="dev.frieze.ui.comment" categoryId="dev.frieze.ui.commands" name="Toggle Comment" description="Turn the selected lines into comments, or back"/>
    <command id="dev.frieze.ui.rename" categoryId="dev.frieze.ui.commands" name="Rename…" description="Change a name everywhere in a model"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="dev.frieze.ui.format" class="dev.frieze.ui.format.FormatHandler">
      <activeWhen><reference definitionId="dev.frieze.ui.inEditor"/></activeWhen>
    </handler>
    <handler commandId="dev.frieze.ui.comment" class="dev.frieze.ui.format.CommentHandler">
      <activeWhen><reference definitionId="dev.frieze.ui.inEditor"/></activeWhen>
    </handler>
    <handler commandId="dev.frieze.ui.rename" class="dev.frieze.ui.navigation.RenameHandler">
      <activeWhen><reference definitionId="dev.frieze.ui.inEditor"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="dev.frieze.ui.navigation.ReferencesHandler">
      <activeWhen><reference definitionId="dev.frieze.ui.inEditor"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="dev.frieze.ui.format" sequence="M1+M2+F" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.frieze.ui.comment" sequence="M1+/" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.frieze.ui.rename" sequence="M2+M3+R" contextId="org.eclipse.ui.genericeditor.genericEditorContext" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?endof=group.edit">
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Declaration">
        <visibleWhen><reference definitionId="dev.frieze.ui.inEditor"/></visibleWhen>
      </command>
      <command commandId="dev.frieze.ui.rename"><visibleWhen><reference definitionId="dev.frieze.ui.inEditor"/></visibleWhen></command>
      <command commandId="dev.frieze.ui.format"><visibleWhen><reference definitionId="dev.frieze.ui.inEditor"/></visibleWhen></command>
      <command commandId="dev.frieze.ui.comment"><visibleWhen><reference definitionId="dev.frieze.ui.inEditor"/></visibleWhen></command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="dev.frieze.ui.culprit" label="Frieze: the cause of a verdict" presentationLayer="5"
        colorPreferenceKey="friezeCulpritColor" colorPreferenceValue="230,120,0"
        textPreferenceKey="friezeCulpritText" textPreferenceValue="true"
        textStylePreferenceKey="friezeCulpritStyle" textStylePreferenceValue="BOX"
        overviewRulerPreferenceKey="friezeCulpritOverview" overviewRulerPreferenceValue="true"
        verticalRulerPreferenceKey="friezeCulpritRuler" verticalRulerPreferenceValue="false"
        highlightPreferenceKey="friezeCulpritHighlight" highlightPreferenceValue="false"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="dev.frieze.ui.problem" name="Frieze Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
  <extension point="org.eclipse.ui.editors.annotationTypes">
    <!-- Nothing paints this type: the editor has squiggles of its own, which never lag behind the text. -->
    <type name="dev.frieze.ui.unpainted" markerType="dev.frieze.ui.problem"/>
    <type name="dev.frieze.ui.culprit"/>
  </extension>

  <!-- Colours -->
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="dev.frieze.ui.colours" label="Frieze"/>
    <colorDefinition id="dev.frieze.ui.keyword" categoryId="dev.frieze.ui.colours" label="Keyword" value="127,0,85"/>
    <colorDefinition id="dev.frieze.ui.comment" categoryId="dev.frieze.ui.colours" label="Comment" value="63,115,85"/>
    <colorDefinition id="dev.frieze.ui.letter" categoryId="dev.frieze.ui.colours" label="Letter, literal or event" value="0,70,190"/>
    <colorDefinition id="dev.frieze.ui.name" categoryId="dev.frieze.ui.colours" label="Name" value="125,75,0"/>
    <colorDefinition id="dev.frieze.ui.pattern" categoryId="dev.frieze.ui.colours" label="Library pattern or built-in function" value="0,110,120"/>
    <colorDefinition id="dev.frieze.ui.number" categoryId="dev.frieze.ui.colours" label="Number" value="150,40,30"/>
    <colorDefinition id="dev.frieze.ui.variable" categoryId="dev.frieze.ui.colours" label="Variable or channel" value="20,40,90"/>
    <colorDefinition id="dev.frieze.ui.parameter" categoryId="dev.frieze.ui.colours" label="Parameter" value="170,70,0"/>
    <colorDefinition id="dev.frieze.ui.type" categoryId="dev.frieze.ui.colours" label="Type or family" value="95,55,165"/>
    <colorDefinition id="dev.frieze.ui.binder" categoryId="dev.frieze.ui.colours" label="Bound name" value="106,62,62"/>
    <colorDefinition id="dev.frieze.ui.paper" categoryId="dev.frieze.ui.colours" label="Drawing: background" value="255,255,255"/>
    <colorDefinition id="dev.frieze.ui.ink" categoryId="dev.frieze.ui.colours" label="Drawing: text" value="31,41,51"/>
    <colorDefinition id="dev.frieze.ui.arrow" categoryId="dev.frieze.ui.colours" label="Drawing: arrows" value="97,110,124"/>
    <colorDefinition id="dev.frieze.ui.state" categoryId="dev.frieze.ui.colours" label="Drawing: states" value="230,240,250"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- Jobs. JobMenu lists the commands of the category dev.frieze.ui.jobs, in this order. -->
  <extension point="org.eclipse.ui.commands">
    <category id="dev.frieze.ui.commands" name="Frieze"/>
    <category id="dev.frieze.ui.jobs" name="Frieze Analyses"/>
    <command id="dev.frieze.ui.check" categoryId="dev.frieze.ui.jobs" name="Check"
        description="Decide every claim of a model" defaultHandler="dev.frieze.ui.jobs.CheckHandler"/>
    <command id="dev.frieze.ui.verify" categoryId="dev.frieze.ui.jobs" name="Verify Symmetries"
        description="Decide the symmetries that a model declares" defaultHandler="dev.frieze.ui.jobs.VerifyHandler"/>
    <command id="dev.frieze.ui.synthesize" categoryId="dev.frieze.ui.jobs" name="Synthesize Symmetry"
        description="Find a symmetry pattern of a model, and draw it" defaultHandler="dev.frieze.ui.jobs.SynthesizeHandler"/>
    <command id="dev.frieze.ui.explore" categoryId="dev.frieze.ui.jobs" name="Explore…"
        description="Decide the invariants and properties of one instance" defaultHandler="dev.frieze.ui.jobs.ExploreHandler"/>
    <command id="dev.frieze.ui.simulate" categoryId="dev.frieze.ui.jobs" name="Simulate"
        description="Step through a model by hand" defaultHandler="dev.frieze.ui.jobs.SimulateHandler"/>
    <command id="dev.frieze.ui.adaptive" categoryId="dev.frieze.ui.jobs" name="Explore Adaptively"
        description="Decide the invariants of one instance with adaptive reduction" defaultHandler="dev.frieze.ui.channels.AdaptiveHandler"/>
    <command id="dev.frieze.ui.annotate" categoryId="dev.frieze.ui.jobs" name="Annotate"
        description="Find the partition of each rule, and draw the channel diagram" defaultHandler="dev.frieze.ui.channels.AnnotateHandler"/>
    <command id="dev.frieze.ui.counters" categoryId="dev.frieze.ui.jobs" name="Show Counter Program"
        description="Translate a fully symmetric model to counters" defaultHandler="dev.frieze.ui.jobs.CounterProgramHandler"/>
    <command id="dev.frieze.ui.sweep" categoryId="dev.frieze.ui.jobs" name="Sweep"
        description="Explore one instance with the sweep-line, and watch it" defaultHandler="dev.frieze.ui.jobs.SweepHandler"/>
    <command id="dev.frieze.ui.compare" categoryId="dev.frieze.ui.jobs" name="Compare…"
        description="Compare the language of a protocol with that of its service" defaultHandler="dev.frieze.ui.jobs.CompareHandler"/>
    <command id="dev.frieze.ui.prove" categoryId="dev.frieze.ui.jobs" name="Prove"
        description="Decide the invariants for all sizes, and draw the proofs" defaultHandler="dev.frieze.ui.jobs.ProveHandler"/>
    <command id="dev.frieze.ui.findAll" categoryId="dev.frieze.ui.jobs" name="Find All Symmetries"
        description="Find independent symmetries, and name their group" defaultHandler="dev.frieze.ui.jobs.FindAllHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="dev.frieze.ui.parameters" categoryId="dev.frieze.ui.commands" name="Parameters…"
        description="Choose the instance that jobs and views use" defaultHandler="dev.frieze.ui.jobs.ParametersHandler"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="dev.frieze.ui.check" icon="icons/run.svg"/>
    <image commandId="dev.frieze.ui.simulate" icon="icons/trace.svg"/>
    <image commandId="dev.frieze.ui.verify" icon="icons/holds.svg"/>
    <image commandId="dev.frieze.ui.synthesize" icon="icons/frieze.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="dev.frieze.ui.check" sequence="M2+M3+K" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.frieze.ui.verify" sequence="M2+M3+U" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.frieze.ui.synthesize" sequence="M2+M3+G" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.frieze.ui.explore" sequence="M2+M3+E" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.frieze.ui.simulate" sequence="M2+M3+M" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="dev.frieze.ui.parameters" sequence="M2+M3+P" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="dev.frieze.ui.modelTester" namespace="dev.frieze.ui" properties="isModel"
        type="org.eclipse.core.runtime.IAdaptable" class="dev.frieze.ui.models.ModelTester"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="dev.frieze.ui.onModel">
      <or>
        <with variable="activePart">
          <instanceof value="org.eclipse.ui.IEditorPart"/>
          <test property="dev.frieze.ui.isModel" forcePluginActivation="true"/>
        </with>
        <and>
          <with variable="activePartId"><equals value="org.eclipse.ui.views.ContentOutline"/></with>
          <with variable="activeEditor"><test property="dev.frieze.ui.isModel" forcePluginActivation="true"/></with>
        </and>
        <with variable="selection">
          <count value="1"/>
          <iterate>
            <instanceof value="org.eclipse.core.resources.IFile"/>
            <test property="dev.frieze.ui.isModel" forcePluginActivation="true"/>
          </iterate>
        </with>
      </or>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <separator name="dev.frieze.ui.jobs" visible="true"/>
      <dynamic id="dev.frieze.ui.jobMenu" class="dev.frieze.ui.jobs.JobMenu">
        <visibleWhen><reference definitionId="dev.frieze.ui.onModel"/></visibleWhen>
      </dynamic>
      <command commandId="dev.frieze.ui.parameters">
        <visibleWhen><reference definitionId="dev.frieze.ui.onModel"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="dev.frieze.ui.menu" label="Analyse" mnemonic="A">
        <dynamic id="dev.frieze.ui.wholeJobMenu" class="dev.frieze.ui.jobs.JobMenu:whole"/>
        <separator name="parameters" visible="true"/>
        <command commandId="dev.frieze.ui.parameters"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="dev.frieze.ui.toolbar" label="Frieze">
        <command commandId="dev.frieze.ui.check"/>
      </toolbar>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="dev.frieze.ui.settings" name="Frieze" class="dev.frieze.ui.preferences.SettingsPage"/>
  </extension>

  <!-- Views. A renderer has a name, and a class that implements Renderer.Factory. -->
  <extension-point id="renderers" name="Graph Renderers"/>
  <extension point="org.eclipse.ui.views">
    <category id="dev.frieze.ui.views" name="Frieze"/>
    <view id="dev.frieze.ui.results" category="dev.frieze.ui.views" name="Results" icon="icons/results.svg"
        class="dev.frieze.ui.results.ResultsView"/>
    <view id="dev.frieze.ui.transducer" category="dev.frieze.ui.views" name="Transducer" icon="icons/frieze.svg"
        class="dev.frieze.ui.transducer.TransducerView"/>
    <view id="dev.frieze.ui.trace" category="dev.frieze.ui.views" name="Trace" icon="icons/trace.svg"
        class="dev.frieze.ui.trace.TraceView"/>
    <view id="dev.frieze.ui.sweep" category="dev.frieze.ui.views" name="Sweep-line" icon="icons/sweep.svg"
        class="dev.frieze.ui.sweep.SweepView"/>
    <view id="dev.frieze.ui.channels" category="dev.frieze.ui.views" name="Channel Diagram" icon="icons/channels.svg"
        class="dev.frieze.ui.channels.ChannelView"/>
  </extension>

  <!-- The product -->
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="dev.frieze.ui.perspective" name="Frieze" icon="icons/frieze.svg" class="dev.frieze.ui.workbench.Perspective"/>
  </extension>
  <extension point="org.eclipse.ui.startup">
    <startup class="dev.frieze.ui.workbench.Launch"/>
    <startup class="dev.frieze.ui.workbench.ClosedFiles"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="dev.frieze.ui.wizards" name="Frieze"/>
    <wizard id="dev.frieze.ui.newModel" category="dev.frieze.ui.wizards" name="Frieze Model" icon="icons/frieze.svg"
        class="dev.frieze.ui.wizards.NewModelWizard"/>
    <wizard id="dev.frieze.ui.examples" category="dev.frieze.ui.wizards" name="Frieze Examples" icon="icons/frieze.svg"
        class="dev.frieze.ui.wizards.ExamplesWizard"/>
  </extension>
  <extension point="org.eclipse.ui.importWizards">
    <category id="dev.frieze.ui.wizards" name="Frieze"/>
    <wizard id="dev.frieze.ui.import" category="dev.frieze.ui.wizards" name="Model in a Peer Format" icon="icons/frieze.svg"
        class="dev.frieze.ui.wizards.ImportWizard"/>
  </extension>
  <extension point="org.eclipse.core.runtime.products" id="product">
    <product name="Frieze" application="org.eclipse.ui.ide.workbench">
      <property name="appName" value="Frieze"/>
      <property name="aboutText" value="Frieze verifies and synthesises the symmetries of concurrent systems."/>
      <property name="windowImages" value="icons/frieze.svg"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
</plugin>
