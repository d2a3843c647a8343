#pragma once

#include "core/build/cached_build.h"
#include "ui/demo/demo_show.h"
#include "ui/presenter/slide.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSlider;

namespace warpdesk {

class DemoStage;
class Workspace;

// A lesson's live demo with its controls. It runs on this computer, and only while it is on show.
class DemoView : public SlideSource {
    Q_OBJECT

public:
    explicit DemoView(const Workspace& workspace);

    void setDemo(const QString& lessonId, const Demo& demo);
    // Makes a second view of the demo for the presenter, and hides this one for as long as that lives.
    [[nodiscard]] Slide* makeSlide() override;
    [[nodiscard]] DemoShow& demoShow() const { return *m_show; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] DemoHardware hardware() const;
    void buildForGpu(bool mayWork);
    void followMachine();
    void readControls();
    void showSettings();
    void showNote();

    const Workspace& m_workspace;
    QString m_lessonId;
    Demo m_demo;
    DemoShow* m_show;
    DemoStage* m_stage;
    QComboBox* m_engine;
    QComboBox* m_beside;
    QLabel* m_sideCaption;
    QSlider* m_side;
    QLabel* m_knobCaption;
    QSlider* m_knob;
    QComboBox* m_variant;
    QCheckBox* m_dives;
    QLabel* m_note;
    // The demo's own build, which it needs where the built-in lessons have no GPU code.
    QString m_gpuBuildFolder;
    std::unique_ptr<CachedBuildJob> m_gpuBuildJob;
    Build m_gpuBuild;
};

} // namespace warpdesk
