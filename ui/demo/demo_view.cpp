#include "ui/demo/demo_view.h"

#include "core/doctor/diagnose.h"
#include "core/workspace/workspace.h"
#include "ui/demo/demo_stage.h"
#include "ui/presenter/presenter.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>
#include <QStandardItemModel>

namespace warpdesk {
namespace {

constexpr std::array allEngines{Engine::OneThread, Engine::AllThreads, Engine::Gpu};
constexpr int nothingBeside = allEngines.size();

void showKnob(QLabel& caption, QSlider& slider, const Knob& knob, int value)
{
    const QSignalBlocker quietly(slider);
    slider.setRange(0, static_cast<int>(knob.values.size()) - 1);
    slider.setValue(static_cast<int>(knob.values.indexOf(value)));
    caption.setText(knob.label.arg(value));
    slider.setAccessibleName(caption.text());
}

} // namespace

DemoView::DemoView(const Workspace& workspace)
    : m_workspace(workspace)
    , m_show(new DemoShow(this))
    , m_stage(named(new DemoStage(*m_show), "demoStage", tr("The live demo")))
    , m_engine(named(narrowComboBox(8), "demoEngine"))
    , m_beside(named(narrowComboBox(8), "demoBeside"))
    , m_sideCaption(label({}, Text::Caption))
    , m_side(named(new QSlider(Qt::Horizontal), "demoSide"))
    , m_knobCaption(label({}, Text::Caption))
    , m_knob(named(new QSlider(Qt::Horizontal), "demoKnob"))
    , m_variant(named(comboBox(), "demoVariant", tr("Precision")))
    , m_dives(named(new QCheckBox(tr("Dive")), "demoDives"))
    , m_note(named(paragraph({}, Text::Muted), "demoNote"))
{
    setObjectName("demoView");
    m_dives->setToolTip(tr("Zoom in and out by itself. Dragging or the wheel takes over."));
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QBoxLayout* controls = row({}, 12);
    controls->addLayout(captioned(tr("Draw with"), m_engine), 1);
    controls->addLayout(captioned(tr("Beside it"), m_beside), 1);
    controls->addLayout(column({m_sideCaption, m_side}, 2), 1);
    controls->addLayout(column({m_knobCaption, m_knob}, 2), 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_variant, m_dives, presentButton()}) {
        control->setMinimumHeight(m_engine->sizeHint().height());
        controls->addWidget(control, 0, Qt::AlignBottom);
    }
    setLayout(column({card(column({controls, Grow{m_stage}, m_note}, 4), 10)}));
    QSizePolicy keepsItsRoom = m_stage->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_stage->setSizePolicy(keepsItsRoom);

    for (const QComboBox* box : {m_engine, m_beside, m_variant})
        connect(box, &QComboBox::activated, this, &DemoView::readControls);
    for (QSlider* slider : {m_side, m_knob}) {
        slider->setPageStep(1);
        connect(slider, &QSlider::valueChanged, this, &DemoView::readControls);
    }
    connect(m_dives, &QCheckBox::clicked, this, &DemoView::readControls);
    connect(m_show, &DemoShow::settingsChanged, this, &DemoView::showSettings);
    connect(&workspace, &Workspace::machineChanged, this, &DemoView::followMachine);
    connect(&workspace, &Workspace::choiceChanged, this, &DemoView::followMachine);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, &DemoView::followMachine);
}

void DemoView::setDemo(const QString& lessonId, const Demo& demo)
{
    m_lessonId = lessonId;
    m_demo = demo;
    followMachine();
}

Slide* DemoView::makeSlide()
{
    auto* slide = new DemoStage(*m_show);
    m_stage->hide();
    connect(slide, &QObject::destroyed, m_stage, &QWidget::show);
    return slide;
}

DemoHardware DemoView::hardware() const
{
    const BenchProgram& builtIn = m_workspace.builtIn();
    const Machine& machine = m_workspace.localMachine();
    DemoHardware found{builtIn.path, builtIn.program.cpuThreads, {}, {}};
    if (machine.gpus.isEmpty() || diagnoseBuiltInCode(builtIn.deviceCode(), machine))
        return found;
    if (buildsLessonsOnFirstUse(machine)) {
        if (m_gpuBuild.program.isEmpty())
            return found;
        found.program = m_gpuBuild.program;
    }
    const Gpu* chosen = m_workspace.remote() ? nullptr : machine.findGpu(m_workspace.placement().device);
    const Gpu& gpu = chosen != nullptr ? *chosen : machine.gpus.first();
    found.device = gpu.index;
    found.gpuName = gpu.name;
    return found;
}

// The CPU draws meanwhile.
void DemoView::buildForGpu(bool mayWork)
{
    const Machine& machine = m_workspace.localMachine();
    const BuildPlan plan = buildsLessonsOnFirstUse(machine) && !m_lessonId.isEmpty()
        ? planLessonBuild(m_lessonId, resolveProfile({}, machine), machine)
        : BuildPlan();
    if (plan.folder == m_gpuBuildFolder && (mayWork || !m_gpuBuildJob))
        return;
    m_gpuBuild = {};
    m_gpuBuildJob.reset();
    m_gpuBuildFolder = mayWork ? plan.folder : QString();
    if (m_gpuBuildFolder.isEmpty())
        return;
    m_gpuBuildJob = std::make_unique<CachedBuildJob>(plan);
    connect(m_gpuBuildJob.get(), &Job::finished, this, [this] {
        m_gpuBuild = m_gpuBuildJob->result();
        m_gpuBuildJob.release()->deleteLater();
        followMachine();
    });
    m_gpuBuildJob->start();
}

void DemoView::followMachine()
{
    const bool isOnShow = isVisible() && !m_lessonId.isEmpty();
    buildForGpu(isOnShow && !m_workspace.jobs().isBusy());
    if (isOnShow)
        m_show->load(m_lessonId, m_demo, hardware());
    m_show->setPlaying(isOnShow && !m_workspace.jobs().isBusy());
    showNote();
}

void DemoView::readControls()
{
    DemoSettings settings{{allEngines.at(m_engine->currentIndex())}, m_demo.side.values.value(m_side->value()),
        m_demo.knob.values.value(m_knob->value()), std::max(0, m_variant->currentIndex()), m_dives->isChecked()};
    if (m_beside->currentIndex() != nothingBeside)
        settings.engines << allEngines.at(m_beside->currentIndex());
    m_show->change(settings);
}

void DemoView::showSettings()
{
    const DemoSettings& settings = m_show->settings();
    for (QComboBox* box : {m_engine, m_beside}) {
        box->clear();
        for (const Engine engine : allEngines)
            box->addItem(engine == Engine::Gpu && m_show->hasGpu() ? tr("GPU") : m_show->titleOf(engine));
        qobject_cast<QStandardItemModel*>(box->model())
            ->item(static_cast<int>(Engine::Gpu))
            ->setEnabled(m_show->hasGpu());
    }
    m_beside->addItem(tr("Nothing"));
    m_engine->setCurrentIndex(static_cast<int>(settings.engines.value(0)));
    m_beside->setCurrentIndex(settings.engines.size() > 1 ? static_cast<int>(settings.engines.last()) : nothingBeside);
    const Demo& demo = m_show->demo();
    showKnob(*m_sideCaption, *m_side, demo.side, settings.side);
    showKnob(*m_knobCaption, *m_knob, demo.knob, settings.knob);
    m_variant->clear();
    m_variant->addItems(demo.variants);
    m_variant->setCurrentIndex(settings.variant);
    m_variant->setVisible(!demo.variants.isEmpty());
    m_dives->setChecked(settings.dives);
    m_dives->setVisible(!demo.tour.isEmpty());
    showNote();
}

void DemoView::showNote()
{
    const QList<Engine>& engines = m_show->settings().engines;
    QStringList sentences;
    if (!m_demo.tour.isEmpty())
        sentences << tr("Drag to pan, and zoom with the wheel.");
    if (m_workspace.remote())
        sentences << tr("A demo runs on this computer, not on %1.").arg(m_workspace.remote()->host);
    else if (m_gpuBuildJob)
        sentences << tr("The CPU draws while the demo is built for the GPU.");
    else if (!m_gpuBuild.findings.isEmpty())
        sentences << tr("The CPU draws, since the demo did not build for the GPU.")
                  << adviceFor(m_gpuBuild.findings.first()).seen;
    else if (!m_show->hasGpu())
        sentences << tr("There is no GPU to use here, so the CPU draws.");
    if (engines.size() == 2 && !engines.contains(Engine::Gpu))
        sentences << tr("When both sides use the CPU, they share its cores.");
    sentences << tr("The first picture is checked against the CPU's. Display time covers any copy from the GPU, and "
                    "painting. The frame rate is capped just above 60 fps.");
    m_note->setText(
        m_workspace.jobs().isBusy() ? tr("The demo waits while something else is being timed.") : sentences.join(' '));
}

void DemoView::showEvent(QShowEvent* /*event*/)
{
    followMachine();
}

void DemoView::hideEvent(QHideEvent* /*event*/)
{
    m_show->setPlaying(false);
}

} // namespace warpdesk
