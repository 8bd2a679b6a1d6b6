<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>app</name>
    <message>
      <source>Train a classifier and print a report.</source>
      <translation>训练一个分类器并打印报告。</translation>
    </message>
    <message>
      <source>Open the window. “boundary-lab train FILE” trains without one.</source>
      <translation>打开窗口。“boundary-lab train FILE”则不打开窗口，直接训练。</translation>
    </message>
    <message>
      <source>A table or a saved experiment.</source>
      <translation>表格或已保存的实验。</translation>
    </message>
    <message>
      <source>Built-in data: {names}.</source>
      <translation>内置数据：{names}。</translation>
    </message>
    <message>
      <source>One text's settings; other options override them.</source>
      <translation>采用某本教材的设置；其他选项优先。</translation>
    </message>
    <message>
      <source>The column of classes, by name or by number from 1.</source>
      <translation>类别所在的列，用列名或从 1 起的序号。</translation>
    </message>
    <message>
      <source>The columns to learn from, by name or by number from 1.</source>
      <translation>用于学习的列，用列名或从 1 起的序号。</translation>
    </message>
    <message>
      <source>The sheet of a workbook.</source>
      <translation>工作簿中的工作表。</translation>
    </message>
    <message>
      <source>The character between cells.</source>
      <translation>单元格之间的字符。</translation>
    </message>
    <message>
      <source>The decimal mark: a point or a comma.</source>
      <translation>小数点符号：句点或逗号。</translation>
    </message>
    <message>
      <source>The text's encoding, such as utf-8 or gbk.</source>
      <translation>文本的编码，如 utf-8 或 gbk。</translation>
    </message>
    <message>
      <source>Whether the first row names the columns.</source>
      <translation>第一行是否为列名。</translation>
    </message>
    <message>
      <source>Classify this point; repeatable.</source>
      <translation>对这个点分类；可重复使用。</translation>
    </message>
    <message>
      <source>Print one JSON object.</source>
      <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
      <source>Start training at full speed.</source>
      <translation>以全速开始训练。</translation>
    </message>
    <message>
      <source>Give either a FILE or --data NAME.</source>
      <translation>请给出 FILE 或 --data NAME 中的一个。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Reading… {share:.0%}</source>
      <translation>正在读取… {share:.0%}</translation>
    </message>
    <message>
      <source>{doing} ({seconds:.0f} s)</source>
      <translation>{doing}（{seconds:.0f} 秒）</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>正在准备…</translation>
    </message>
    <message>
      <source>Checking the result…</source>
      <translation>正在检查结果…</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Positive class</source>
      <translation>正类</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>特征项</translation>
    </message>
    <message>
      <source>θ as trained</source>
      <translation>训练所得的 θ</translation>
    </message>
    <message>
      <source>θ in raw units</source>
      <translation>原始单位下的 θ</translation>
    </message>
    <message>
      <source>Cost J(θ)</source>
      <translation>代价 J(θ)</translation>
    </message>
    <message>
      <source>Gradient ∇J(θ)</source>
      <translation>梯度 ∇J(θ)</translation>
    </message>
    <message>
      <source>Training accuracy</source>
      <translation>训练准确率</translation>
    </message>
    <message>
      <source>Test cost</source>
      <translation>测试代价</translation>
    </message>
    <message>
      <source>Test accuracy</source>
      <translation>测试准确率</translation>
    </message>
    <message>
      <source>Rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>轮数</translation>
    </message>
    <message>
      <source>Updates</source>
      <translation>更新次数</translation>
    </message>
    <message>
      <source>Prediction</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Solving…</source>
      <translation>正在求解…</translation>
    </message>
    <message>
      <source>Training… epoch {epoch:,} of {limit:,}</source>
      <translation>正在训练… 第 {epoch:,} 轮，共 {limit:,} 轮</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Remove, with its points</source>
      <translation>连同其数据点一起删除</translation>
    </message>
    <message>
      <source>Pick out against the rest</source>
      <translation>单独突出此类</translation>
    </message>
    <message>
      <source>Add class</source>
      <translation>添加类别</translation>
    </message>
    <message>
      <source>Class name</source>
      <translation>类别名称</translation>
    </message>
    <message>
      <source>Type a name and press Enter.</source>
      <translation>输入名称后按回车键。</translation>
    </message>
    <message>
      <source>Draw points of “{name}”. Right-click to rename or remove it.</source>
      <translation>绘制“{name}”类的点。右键点击可重命名或删除。</translation>
    </message>
    <message>
      <source>The positive class, y = 1.</source>
      <translation>正类，即 y = 1。</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>并排比较</translation>
    </message>
    <message>
      <source>Now: {name}</source>
      <translation>当前：{name}</translation>
    </message>
    <message>
      <source>Scored on {rows}</source>
      <translation>得分基于{rows}</translation>
    </message>
    <message>
      <source>Canvas</source>
      <translation>画布</translation>
    </message>
    <message>
      <source>A slice through the mean. Rings show the full model's mistakes.</source>
      <translation>这是经过均值的一个切面。圆圈标出完整模型分错的点。</translation>
    </message>
    <message>
      <source>A slice, with the rest at their means ({means}). Rings show the full model's mistakes.</source>
      <translation>这是一个切面，其余特征取均值（{means}）。圆圈标出完整模型分错的点。</translation>
    </message>
    <message>
      <source>Blank: no classifier claims it. Grey: several do.</source>
      <translation>空白：没有分类器认领。灰色：多个分类器认领。</translation>
    </message>
    <message>
      <source>Zoom in to see the wrong points ringed.</source>
      <translation>放大后可看到分错的点被圈出。</translation>
    </message>
    <message>
      <source>This moment lies before your last edit.</source>
      <translation>这一时刻在你上次编辑之前。</translation>
    </message>
    <message>
      <source>principal component {n}</source>
      <translation>第 {n} 主成分</translation>
    </message>
    <message>
      <source>{name}, standardised</source>
      <translation>{name}（标准化）</translation>
    </message>
    <message>
      <source>Cost curve</source>
      <translation>代价函数曲线</translation>
    </message>
    <message>
      <source>training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>updates</source>
      <translation>更新次数</translation>
    </message>
    <message>
      <source>epochs</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>gradient evaluations</source>
      <translation>梯度计算次数</translation>
    </message>
    <message>
      <source>{name}, test {value}</source>
      <translation>{name}，测试 {value}</translation>
    </message>
    <message>
      <source>this run, on test points: {value}</source>
      <translation>本次运行，测试集：{value}</translation>
    </message>
    <message>
      <source>test {value}</source>
      <translation>测试 {value}</translation>
    </message>
    <message>
      <source>The dashed lines mark edits. Start over with the settings as they are now.</source>
      <translation>虚线标出了编辑的位置。用当前设置从头再来。</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>从头再来</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>What the runs are compared by.</source>
      <translation>按什么来比较各次运行。</translation>
    </message>
    <message>
      <source>Gradient evaluations</source>
      <translation>梯度计算次数</translation>
    </message>
    <message>
      <source>Seconds</source>
      <translation>秒数</translation>
    </message>
    <message>
      <source>On a logarithmic scale</source>
      <translation>使用对数刻度</translation>
    </message>
    <message>
      <source>Mean training error</source>
      <translation>平均训练错误率</translation>
    </message>
    <message>
      <source>Training error</source>
      <translation>训练错误率</translation>
    </message>
    <message>
      <source>Training J</source>
      <translation>训练代价 J</translation>
    </message>
    <message>
      <source>Training J includes the penalty; test J does not.</source>
      <translation>训练代价 J 含正则项，测试代价 J 不含。</translation>
    </message>
    <message>
      <source>J is under the new λ; before the edit it was {cost}.</source>
      <translation>J 按新的 λ 计算；修改前为 {cost}。</translation>
    </message>
    <message>
      <source>pins {n} ({reason})</source>
      <translation>固定 {n}（{reason}）</translation>
    </message>
    <message>
      <source>pin {n} ({reason})</source>
      <translation>固定 {n}（{reason}）</translation>
    </message>
    <message>
      <source>the steps with another cost</source>
      <translation>使用其他代价函数的步骤</translation>
    </message>
    <message>
      <source>Not comparable, so not drawn: {runs}.</source>
      <translation>不可比较，故未画出：{runs}。</translation>
    </message>
    <message>
      <source>Open “{name}”</source>
      <translation>打开“{name}”</translation>
    </message>
    <message>
      <source>Paste a table</source>
      <translation>粘贴表格</translation>
    </message>
    <message>
      <source>Remarks</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>What was left out, merged or assumed.</source>
      <translation>哪些内容被略去、合并或作了假定。</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>How much of the table has been read.</source>
      <translation>表格已读取了多少。</translation>
    </message>
    <message>
      <source>Use this table</source>
      <translation>使用此表格</translation>
    </message>
    <message>
      <source>Replace the present data with this table.</source>
      <translation>用此表格替换当前数据。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Keep the present data.</source>
      <translation>保留当前数据。</translation>
    </message>
    <message>
      <source>Every row was read.</source>
      <translation>所有行均已读取。</translation>
    </message>
    <message>
      <source>The table cannot be used like this</source>
      <translation>表格无法这样使用</translation>
    </message>
    <message>
      <source>Choose the class to draw</source>
      <translation>选择要绘制的类别</translation>
    </message>
    <message>
      <source>Move the pointer on the canvas</source>
      <translation>在画布上移动指针</translation>
    </message>
    <message>
      <source>Click at the pointer</source>
      <translation>在指针处点击</translation>
    </message>
    <message>
      <source>Hold on, to drag</source>
      <translation>按住不放，以便拖动</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>The column of classes that the model learns to predict.</source>
      <translation>模型要学会预测的类别列。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>请选择…</translation>
    </message>
    <message>
      <source>The columns that the model learns from; a text column becomes a 0 or 1 for each value.</source>
      <translation>模型用来学习的列；文本列的每个取值会变成一个 0 或 1 的特征。</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>数值列</translation>
    </message>
    <message>
      <source>Tick the columns of numbers, less any ids.</source>
      <translation>勾选所有数值列，编号列除外。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Untick every column, so as to pick just a few.</source>
      <translation>取消所有勾选，以便只选几列。</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>The sheet of the workbook that holds the table.</source>
      <translation>工作簿中表格所在的工作表。</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <source>The character between one cell and the next.</source>
      <translation>相邻单元格之间的字符。</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>表头</translation>
    </message>
    <message>
      <source>Whether a row names the columns.</source>
      <translation>是否有一行是列名。</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Change this if accents or characters look wrong.</source>
      <translation>如果出现乱码，请更改此项。</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <source>Whether a half is written 0.5 or 0,5.</source>
      <translation>二分之一写作 0.5 还是 0,5。</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Auto: {guess}</source>
      <translation>自动：{guess}</translation>
    </message>
    <message>
      <source>The first rows of the table</source>
      <translation>表格的前几行</translation>
    </message>
    <message>
      <source>The first rows as they are read; click a column's name to use it or leave it out.</source>
      <translation>前几行的读取结果；点击列名可选用或略去该列。</translation>
    </message>
    <message>
      <source>label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>not used</source>
      <translation>未使用</translation>
    </message>
    <message>
      <source>The ratio of the means</source>
      <translation>两个平均之比</translation>
    </message>
    <message>
      <source>The running means</source>
      <translation>滑动平均</translation>
    </message>
    <message>
      <source>m is a running mean of the gradient, and v of its square.</source>
      <translation>m 是梯度的滑动平均，v 是梯度平方的滑动平均。</translation>
    </message>
    <message>
      <source>The means start from zero; this makes up for that.</source>
      <translation>平均值从零开始，这一步用来弥补由此产生的偏差。</translation>
    </message>
    <message>
      <source>t counts the steps, and ε = {epsilon}.</source>
      <translation>t 是步数，ε = {epsilon}。</translation>
    </message>
    <message>
      <source>The corrected means</source>
      <translation>修正后的平均</translation>
    </message>
    <message>
      <source>d keeps β = {beta} times the direction before.</source>
      <translation>d 中加入了上一个方向的 β 倍（β = {beta}）。</translation>
    </message>
    <message>
      <source>The direction</source>
      <translation>搜索方向</translation>
    </message>
    <message>
      <source>The update</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>a row, standardised</source>
      <translation>一行数据（已标准化）</translation>
    </message>
    <message>
      <source>a row, in raw units</source>
      <translation>一行数据（原始单位）</translation>
    </message>
    <message>
      <source>The gradient: how fast the cost rises with each parameter.</source>
      <translation>梯度：代价随每个参数上升的快慢。</translation>
    </message>
    <message>
      <source>The gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>Only the first {count} selected rows are shown, if this step used them.</source>
      <translation>只显示前 {count} 个选中的行（如果这一步用到了它们）。</translation>
    </message>
    <message>
      <source>Select points on the canvas to see their rows here.</source>
      <translation>在画布上选中数据点，即可在这里看到对应的行。</translation>
    </message>
    <message>
      <source>What one row costs; the logarithm is the natural one.</source>
      <translation>一行数据的代价；这里的对数是自然对数。</translation>
    </message>
    <message>
      <source>The rows, before the step</source>
      <translation>更新之前的各行</translation>
    </message>
    <message>
      <source>{count:,} more</source>
      <translation>另外 {count:,} 个</translation>
    </message>
    <message>
      <source>penalty</source>
      <translation>正则项</translation>
    </message>
    <message>
      <source>What each row adds to the gradient. A bias is never penalised.</source>
      <translation>每一行对梯度的贡献。偏置不参与正则化。</translation>
    </message>
    <message>
      <source>row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Each row's score, the model's output h, the right answer y and the cost ℓ.</source>
      <translation>每一行的得分、模型输出 h、正确答案 y 和代价 ℓ。</translation>
    </message>
    <message>
      <source>The velocity</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>H holds the second derivatives of J, so d aims at the minimum, not just downhill.</source>
      <translation>H 是 J 的二阶导数，因此 d 指向最小值点，而不只是下坡。</translation>
    </message>
    <message>
      <source>the gradient of the cost J</source>
      <translation>代价函数 J 的梯度</translation>
    </message>
    <message>
      <source>the model's output</source>
      <translation>模型的输出</translation>
    </message>
    <message>
      <source>the number of rows</source>
      <translation>数据的行数</translation>
    </message>
    <message>
      <source>the rows in a batch</source>
      <translation>一批中的行数</translation>
    </message>
    <message>
      <source>the learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>J stays at {new}.</source>
      <translation>J 保持为 {new}。</translation>
    </message>
    <message>
      <source>J falls from {old} to {new}.</source>
      <translation>J 从 {old} 降到 {new}。</translation>
    </message>
    <message>
      <source>J rises from {old} to {new}.</source>
      <translation>J 从 {old} 升到 {new}。</translation>
    </message>
    <message>
      <source>Adding y·x to w turns the line: the old one is dashed. With a bias, the line also shifts.</source>
      <translation>把 y·x 加到 w 上，直线随之转动：虚线是原来的直线。有偏置时，直线还会平移。</translation>
    </message>
    <message>
      <source>The update as arrows</source>
      <translation>用箭头表示的更新</translation>
    </message>
    <message>
      <source>The score has the sign of cos φ: in the shaded half the verdict is −1.</source>
      <translation>得分与 cos φ 同号：在阴影的一半，判定为 −1。</translation>
    </message>
    <message>
      <source>The angle's cosine</source>
      <translation>夹角的余弦</translation>
    </message>
    <message>
      <source>The angle</source>
      <translation>夹角</translation>
    </message>
    <message>
      <source>its class, as 1 or −1</source>
      <translation>它的类别，记作 1 或 −1</translation>
    </message>
    <message>
      <source>the verdict, 1 or −1</source>
      <translation>判别函数的值，1 或 −1</translation>
    </message>
    <message>
      <source>the weights, normal to the line</source>
      <translation>权重向量，即直线的法线向量</translation>
    </message>
    <message>
      <source>the angle between w and x</source>
      <translation>w 与 x 的夹角</translation>
    </message>
    <message>
      <source>the bias</source>
      <translation>偏置</translation>
    </message>
    <message>
      <source>The score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>So f(x) = {f}, but y = {y}: a mistake.</source>
      <translation>所以 f(x) = {f}，但 y = {y}：分错了。</translation>
    </message>
    <message>
      <source>So f(x) = {f}, and y = {y}: right, so no change.</source>
      <translation>所以 f(x) = {f}，而 y = {y}：正确，因此不更新。</translation>
    </message>
    <message>
      <source>There is no angle here, since one of its two arms has no length.</source>
      <translation>这里没有夹角，因为其中一条边的长度为零。</translation>
    </message>
    <message>
      <source>cos φ = w·x / (|w| |x|), so the score is negative just where φ is over 90°.</source>
      <translation>cos φ = w·x / (|w| |x|)，所以得分为负当且仅当 φ 大于 90°。</translation>
    </message>
    <message>
      <source>With a bias, φ is measured at p, the point of the line nearest the origin: cos φ = (w·x + b) / (|w| |x − p|).</source>
      <translation>有偏置时，φ 在直线上离原点最近的点 p 处量取：cos φ = (w·x + b) / (|w| |x − p|)。</translation>
    </message>
    <message>
      <source>The direction taken and the way straight downhill, drawn equally long.</source>
      <translation>实际采用的方向与最陡下降方向，画成等长。</translation>
    </message>
    <message>
      <source>The direction beside the gradient</source>
      <translation>搜索方向与梯度的对比</translation>
    </message>
    <message>
      <source>{angle} apart</source>
      <translation>相差 {angle}</translation>
    </message>
    <message>
      <source>J along the direction</source>
      <translation>J 沿搜索方向的变化</translation>
    </message>
    <message>
      <source>How J changes along d. Hollow dots are lengths that were tried; the full one was taken.</source>
      <translation>J 沿 d 的变化。空心点是试过的步长，实心点是采用的步长。</translation>
    </message>
    <message>
      <source>In this step d is simply −g, straight downhill.</source>
      <translation>这一步的 d 就是 −g，即最陡下降方向。</translation>
    </message>
    <message>
      <source>Plain gradient descent would go along −g; this method goes along d.</source>
      <translation>普通的梯度下降沿 −g 前进；这种方法沿 d 前进。</translation>
    </message>
    <message>
      <source>Lengths are tried until J has fallen, and its slope has flattened, enough.</source>
      <translation>不断尝试步长，直到 J 下降得足够多、斜率变得足够平缓。</translation>
    </message>
    <message>
      <source>The line search</source>
      <translation>线搜索</translation>
    </message>
    <message>
      <source>trial</source>
      <translation>尝试</translation>
    </message>
    <message>
      <source>the step's length and direction</source>
      <translation>这一步的步长和方向</translation>
    </message>
    <message>
      <source>B estimates the inverse of the curvature from how g changed in earlier steps.</source>
      <translation>B 根据之前各步中 g 的变化来估计曲率的逆。</translation>
    </message>
    <message>
      <source>before</source>
      <translation>之前</translation>
    </message>
    <message>
      <source>after</source>
      <translation>之后</translation>
    </message>
    <message>
      <source>Each class's weight on every pixel. Click a picture to see that class's numbers.</source>
      <translation>每个类别在各像素上的权重。点击图片可查看该类别的数值。</translation>
    </message>
    <message>
      <source>The weights as pictures</source>
      <translation>权重的图像</translation>
    </message>
    <message>
      <source>as it is</source>
      <translation>原样输出</translation>
    </message>
    <message>
      <source>h = the score itself</source>
      <translation>h = 得分本身</translation>
    </message>
    <message>
      <source>bias</source>
      <translation>偏置</translation>
    </message>
    <message>
      <source>+ {count:,} more</source>
      <translation>+ 另外 {count:,} 项</translation>
    </message>
    <message>
      <source>layer {n} weight</source>
      <translation>第 {n} 层权重</translation>
    </message>
    <message>
      <source>layer {n} bias</source>
      <translation>第 {n} 层偏置</translation>
    </message>
    <message>
      <source>Only the largest weights are drawn; point at a neuron to see all of its own.</source>
      <translation>只画出了最大的权重；指向一个神经元可查看它的全部权重。</translation>
    </message>
    <message>
      <source>Only the first {count} inputs and outputs are drawn.</source>
      <translation>只画出了前 {count} 个输入和输出。</translation>
    </message>
    <message>
      <source>Point at a neuron to enlarge it.</source>
      <translation>指向一个神经元可将其放大。</translation>
    </message>
    <message>
      <source>Each hidden layer bends the one before; the last layer gives the score s.</source>
      <translation>每个隐藏层都把前一层再弯曲一次；最后一层给出得分 s。</translation>
    </message>
    <message>
      <source>θ lists each layer's weights, neuron by neuron, and then its biases.</source>
      <translation>θ 逐层排列：先是各神经元的权重，然后是该层的偏置。</translation>
    </message>
    <message>
      <source>Each square shows a neuron's output over the canvas; strong lines are large weights.</source>
      <translation>每个方块显示一个神经元在画布上的输出；线越粗，权重越大。</translation>
    </message>
    <message>
      <source>The network</source>
      <translation>神经网络</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <source>bias {bias}</source>
      <translation>偏置 {bias}</translation>
    </message>
    <message>
      <source>Each input is multiplied by its weight; the sum is the score, which gives the output.</source>
      <translation>每个输入乘以它的权重，求和得到得分，再由得分得到输出。</translation>
    </message>
    <message>
      <source>The model as a neuron</source>
      <translation>把模型看作一个神经元</translation>
    </message>
    <message>
      <source>score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>The {shown} largest weights; {count:,} more are not drawn.</source>
      <translation>只画出最大的 {shown} 个权重；另有 {count:,} 个未画出。</translation>
    </message>
    <message>
      <source>A surface has no data and no neurons: θ is just a place on it.</source>
      <translation>曲面没有数据，也没有神经元：θ 只是曲面上的一个位置。</translation>
    </message>
    <message>
      <source>1 if its own class wins</source>
      <translation>所属类别胜出时为 1</translation>
    </message>
    <message>
      <source>f = sign of the score</source>
      <translation>f = 得分的符号</translation>
    </message>
    <message>
      <source>sign</source>
      <translation>符号</translation>
    </message>
    <message>
      <source>lead</source>
      <translation>领先量</translation>
    </message>
    <message>
      <source>sigmoid</source>
      <translation>sigmoid</translation>
    </message>
    <message>
      <source>h = sigmoid of the score</source>
      <translation>h = 得分的 sigmoid</translation>
    </message>
    <message>
      <source>log-odds</source>
      <translation>对数几率</translation>
    </message>
    <message>
      <source>softmax</source>
      <translation>softmax</translation>
    </message>
    <message>
      <source>1 for a mistake</source>
      <translation>分错记 1</translation>
    </message>
    <message>
      <source>Export picture</source>
      <translation>导出图片</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Run as &amp;GIF…</source>
      <translation>运行过程 &amp;GIF…</translation>
    </message>
    <message>
      <source>The canvas and the cost, from start to end.</source>
      <translation>画布和代价从头到尾的变化。</translation>
    </message>
    <message>
      <source>&amp;Points…</source>
      <translation>数据点(&amp;P)…</translation>
    </message>
    <message>
      <source>Every point with its prediction, as CSV.</source>
      <translation>每个点及其预测结果，CSV 格式。</translation>
    </message>
    <message>
      <source>&amp;History…</source>
      <translation>训练历史(&amp;H)…</translation>
    </message>
    <message>
      <source>The cost at every step, as CSV.</source>
      <translation>每一步的代价，CSV 格式。</translation>
    </message>
    <message>
      <source>Predictions for another &amp;table…</source>
      <translation>对另一表格的预测(&amp;T)…</translation>
    </message>
    <message>
      <source>Classify the rows of a second table with this model, as CSV.</source>
      <translation>用此模型对另一个表格的各行分类，CSV 格式。</translation>
    </message>
    <message>
      <source>&amp;numpy script…</source>
      <translation>&amp;numpy 脚本…</translation>
    </message>
    <message>
      <source>Python script</source>
      <translation>Python 脚本</translation>
    </message>
    <message>
      <source>A short Python program that repeats this run.</source>
      <translation>一段能重现本次运行的简短 Python 程序。</translation>
    </message>
    <message>
      <source>&amp;Octave script…</source>
      <translation>&amp;Octave 脚本…</translation>
    </message>
    <message>
      <source>Octave script</source>
      <translation>Octave 脚本</translation>
    </message>
    <message>
      <source>A short Octave program that repeats this run.</source>
      <translation>一段能重现本次运行的简短 Octave 程序。</translation>
    </message>
    <message>
      <source>Export p&amp;icture</source>
      <translation>导出图片(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Copy picture</source>
      <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Export results</source>
      <translation>导出结果(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Finish, then close</source>
      <translation>完成后关闭(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Stop exporting</source>
      <translation>停止导出(&amp;S)</translation>
    </message>
    <message>
      <source>An export is not finished.</source>
      <translation>导出尚未完成。</translation>
    </message>
    <message>
      <source>If it is stopped, its file is not written.</source>
      <translation>如果现在停止，将不会生成该文件。</translation>
    </message>
    <message>
      <source>“{name}” is on the clipboard.</source>
      <translation>“{name}”已复制到剪贴板。</translation>
    </message>
    <message>
      <source>PNG image</source>
      <translation>PNG 图像</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>SVG 图形</translation>
    </message>
    <message>
      <source>PDF page</source>
      <translation>PDF 页面</translation>
    </message>
    <message>
      <source>Animated GIF</source>
      <translation>GIF 动画</translation>
    </message>
    <message>
      <source>points</source>
      <translation>数据点</translation>
    </message>
    <message>
      <source>history</source>
      <translation>训练历史</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Choose a table to classify</source>
      <translation>选择要分类的表格</translation>
    </message>
    <message>
      <source>predictions</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Exporting “{name}”…</source>
      <translation>正在导出“{name}”…</translation>
    </message>
    <message>
      <source>Exported “{name}”.</source>
      <translation>已导出“{name}”。</translation>
    </message>
    <message>
      <source>{n} of the rows got no prediction, for a missing or unknown value.</source>
      <translation>有 {n} 行因取值缺失或无法识别而没有预测。</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>Open a table, an experiment or a lesson.</source>
      <translation>打开表格、实验或课程。</translation>
    </message>
    <message>
      <source>&amp;Paste table</source>
      <translation>粘贴表格(&amp;P)</translation>
    </message>
    <message>
      <source>Use cells copied from a spreadsheet.</source>
      <translation>使用从电子表格复制的单元格。</translation>
    </message>
    <message>
      <source>Choose other co&amp;lumns…</source>
      <translation>选择其他列(&amp;L)…</translation>
    </message>
    <message>
      <source>Read the open table again.</source>
      <translation>重新读取当前表格。</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>Keep data, settings, run and pins in one file.</source>
      <translation>把数据、设置、运行过程和固定的运行存入一个文件。</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save under a new name.</source>
      <translation>以新名称保存。</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>{name} – Boundary Lab</source>
      <translation>{name} – 分类实验室</translation>
    </message>
    <message>
      <source>The GIF was not made, because the window changed its look; export it again.</source>
      <translation>窗口外观发生了变化，GIF 未能生成；请重新导出。</translation>
    </message>
    <message>
      <source>Epoch {n:,}</source>
      <translation>第 {n:,} 轮</translation>
    </message>
    <message>
      <source>{name}, stopped at {n:,}</source>
      <translation>{name}，止于第 {n:,} 轮</translation>
    </message>
    <message>
      <source>Tables, experiments and lessons</source>
      <translation>表格、实验和课程</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>There is no table on the clipboard; copy some cells first.</source>
      <translation>剪贴板上没有表格；请先复制一些单元格。</translation>
    </message>
    <message>
      <source>Opening “{name}”…</source>
      <translation>正在打开“{name}”…</translation>
    </message>
    <message>
      <source>The run in “{name}” was damaged, so some or all of its steps are missing. The data, settings and pins are whole.</source>
      <translation>“{name}”中的训练记录已损坏，部分或全部步骤缺失。数据、设置和固定的结果完好。</translation>
    </message>
    <message>
      <source>Columns…</source>
      <translation>选择列…</translation>
    </message>
    <message>
      <source>&amp;Clear this list</source>
      <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
      <source>Bringing back your work…</source>
      <translation>正在恢复你的工作…</translation>
    </message>
    <message>
      <source>Work from a window that closed unexpectedly is waiting.</source>
      <translation>有一个窗口意外关闭，其中的工作可以恢复。</translation>
    </message>
    <message>
      <source>Bring it back</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Boundary Lab closed unexpectedly. Your work is back.</source>
      <translation>分类实验室上次意外关闭，你的工作已恢复。</translation>
    </message>
    <message>
      <source>Your last work could not be brought back; its files are in {path}.</source>
      <translation>上次的工作无法恢复；其文件位于 {path}。</translation>
    </message>
    <message>
      <source>No recovery copy can be written in {path}, so save your work yourself.</source>
      <translation>无法在 {path} 写入恢复副本，请自行保存你的工作。</translation>
    </message>
    <message>
      <source>“{name}” has been deleted or changed elsewhere. Save your work?</source>
      <translation>“{name}”已被删除或在别处被修改。要保存当前的工作吗？</translation>
    </message>
    <message>
      <source>Save your changes to “{name}”?</source>
      <translation>要保存对“{name}”的更改吗？</translation>
    </message>
    <message>
      <source>Your work on “{name}” is not saved. Save it?</source>
      <translation>你在“{name}”上的工作尚未保存。要保存吗？</translation>
    </message>
    <message>
      <source>You have changed the points or pins of this lesson. Save a copy?</source>
      <translation>你修改了本课的数据点或固定的结果。要保存一份副本吗？</translation>
    </message>
    <message>
      <source>&amp;Don’t save</source>
      <translation>不保存(&amp;D)</translation>
    </message>
    <message>
      <source>What is not saved will be lost.</source>
      <translation>未保存的内容将会丢失。</translation>
    </message>
    <message>
      <source>“{name}” holds the work that you set aside; choose another name.</source>
      <translation>“{name}”中是你暂时搁置的工作；请换一个名称。</translation>
    </message>
    <message>
      <source>“{name}” has been changed elsewhere since. Replace it?</source>
      <translation>“{name}”已在别处被修改。要替换它吗？</translation>
    </message>
    <message>
      <source>&amp;Replace</source>
      <translation>替换(&amp;R)</translation>
    </message>
    <message>
      <source>What it holds now will be lost.</source>
      <translation>其中现有的内容将会丢失。</translation>
    </message>
    <message>
      <source>Experiments</source>
      <translation>实验</translation>
    </message>
    <message>
      <source>Save the experiment</source>
      <translation>保存实验</translation>
    </message>
    <message>
      <source>Saved “{name}”.</source>
      <translation>已保存“{name}”。</translation>
    </message>
    <message>
      <source>Saving “{name}”…</source>
      <translation>正在保存“{name}”…</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Built-in data, or a surface with no data.</source>
      <translation>内置数据，或不需要数据的曲面。</translation>
    </message>
    <message>
      <source>Recipes</source>
      <translation>教材设置</translation>
    </message>
    <message>
      <source>Apply one of the texts' settings to this data.</source>
      <translation>把某本教材的设置应用到当前数据。</translation>
    </message>
    <message>
      <source>Show or hide the less common settings.</source>
      <translation>显示或隐藏不常用的设置。</translation>
    </message>
    <message>
      <source>More</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation>收起设置</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>更多设置</translation>
    </message>
    <message>
      <source>By hand</source>
      <translation>手动指定</translation>
    </message>
    <message>
      <source>{n} of {total}</source>
      <translation>{n} / {total}</translation>
    </message>
    <message>
      <source>{n} runners</source>
      <translation>{n} 个选手</translation>
    </message>
    <message>
      <source>No rivals</source>
      <translation>无对手</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>所有行</translation>
    </message>
    <message>
      <source>The command was not carried out.</source>
      <translation>该命令未执行。</translation>
    </message>
    <message>
      <source>Each number is rounded, so a pencil may differ in the last digit.</source>
      <translation>每个数都经过四舍五入，因此笔算结果的末位可能不同。</translation>
    </message>
    <message>
      <source>Add this experiment to a lesson</source>
      <translation>把此实验加入课程</translation>
    </message>
    <message>
      <source>Page title</source>
      <translation>页面标题</translation>
    </message>
    <message>
      <source>A few words above the text.</source>
      <translation>正文上方的几个字。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>正文</translation>
    </message>
    <message>
      <source>A blank line starts a paragraph, and **this** is bold.</source>
      <translation>空行表示另起一段，**这样**表示粗体。</translation>
    </message>
    <message>
      <source>Start a new lesson…</source>
      <translation>新建课程…</translation>
    </message>
    <message>
      <source>Make this the first page of a new file.</source>
      <translation>把它作为新文件的第一页。</translation>
    </message>
    <message>
      <source>Add to a lesson…</source>
      <translation>加入已有课程…</translation>
    </message>
    <message>
      <source>Put this page at the end of a lesson's file.</source>
      <translation>把本页放到某个课程文件的末尾。</translation>
    </message>
    <message>
      <source>Add nothing.</source>
      <translation>不添加任何内容。</translation>
    </message>
    <message>
      <source>The page holds the points, settings, view, pins and step. Whoever gets the file can read them.</source>
      <translation>页面包含数据点、设置、视图、固定的运行和当前步。拿到文件的人都能看到这些内容。</translation>
    </message>
    <message>
      <source>A run or pin that was edited or solved keeps its θ, but not its curve or its rivals’ θ.</source>
      <translation>修改过或求解得到的运行（包括固定的）只保留 θ，不含代价曲线和对手的 θ。</translation>
    </message>
    <message>
      <source>Controls that the page shows</source>
      <translation>页面显示的控件</translation>
    </message>
    <message>
      <source>Discard this page?</source>
      <translation>要放弃这一页吗？</translation>
    </message>
    <message>
      <source>What you have typed will be lost.</source>
      <translation>已输入的内容将会丢失。</translation>
    </message>
    <message>
      <source>&amp;Discard</source>
      <translation>放弃(&amp;D)</translation>
    </message>
    <message>
      <source>Start a new lesson</source>
      <translation>新建课程</translation>
    </message>
    <message>
      <source>My lesson</source>
      <translation>我的课程</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>“{name}” exists and is kept; add to it, or choose another name.</source>
      <translation>“{name}”已存在，未作改动；请向其中添加，或换一个名称。</translation>
    </message>
    <message>
      <source>Add to a lesson</source>
      <translation>加入已有课程</translation>
    </message>
    <message>
      <source>Added as page {page} of “{name}”.</source>
      <translation>已添加为“{name}”的第 {page} 页。</translation>
    </message>
    <message>
      <source>Open the lesson</source>
      <translation>打开该课程</translation>
    </message>
    <message>
      <source>Choose this answer.</source>
      <translation>选择这个答案。</translation>
    </message>
    <message>
      <source>Your prediction</source>
      <translation>你的预测</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Not this one</source>
      <translation>不是这个</translation>
    </message>
    <message>
      <source>New here? Twelve short lessons lead from a straight line to a neural network.</source>
      <translation>第一次使用？十二节短课带你从一条直线走到神经网络。</translation>
    </message>
    <message>
      <source>Start lesson 1</source>
      <translation>开始第 1 课</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Start this page again</source>
      <translation>重新开始本页</translation>
    </message>
    <message>
      <source>Leave the lesson</source>
      <translation>退出课程</translation>
    </message>
    <message>
      <source>Return to your own work.</source>
      <translation>回到你自己的工作。</translation>
    </message>
    <message>
      <source>Write a lesson of your own, one experiment at a time.</source>
      <translation>用一个个实验编写你自己的课程。</translation>
    </message>
    <message>
      <source>Open a lesson…</source>
      <translation>打开课程…</translation>
    </message>
    <message>
      <source>Play a lesson from a file.</source>
      <translation>从文件中打开一节课。</translation>
    </message>
    <message>
      <source>Add this experiment to a lesson…</source>
      <translation>把此实验加入课程…</translation>
    </message>
    <message>
      <source>Setting up the page…</source>
      <translation>正在准备本页…</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Open a lesson</source>
      <translation>打开课程</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>The page before.</source>
      <translation>回到前一页。</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Some help with this page.</source>
      <translation>关于本页的一点帮助。</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Go on, whenever you like.</source>
      <translation>随时可以继续。</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>下一课</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>That is right.</source>
      <translation>答对了。</translation>
    </message>
    <message>
      <source>Not yet; try again.</source>
      <translation>还不对，再试一次。</translation>
    </message>
    <message>
      <source>Follow path</source>
      <translation>跟随路径</translation>
    </message>
    <message>
      <source>Show the plane in which the path moves most, or else two parameters of your choice.</source>
      <translation>显示路径移动最多的平面，或你自选的两个参数。</translation>
    </message>
    <message>
      <source>There is no cost to show until there is something to train.</source>
      <translation>还没有可训练的内容，因此没有代价可显示。</translation>
    </message>
    <message>
      <source>This model has no parameters θ, and so no landscape.</source>
      <translation>这个模型没有参数 θ，所以没有代价地形。</translation>
    </message>
    <message>
      <source>Working out the contours…</source>
      <translation>正在计算等高线…</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>The parameter on the horizontal axis.</source>
      <translation>横轴上的参数。</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>The parameter on the vertical axis.</source>
      <translation>纵轴上的参数。</translation>
    </message>
    <message>
      <source>Each class has its own classifier against the rest, and so its own landscape.</source>
      <translation>一对多：每个类别都有自己的分类器，因而有自己的地形。</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Cost landscape</source>
      <translation>代价函数地形</translation>
    </message>
    <message>
      <source>{theta} along the path</source>
      <translation>沿路径方向的 {theta}</translation>
    </message>
    <message>
      <source>across the path</source>
      <translation>垂直于路径的方向</translation>
    </message>
    <message>
      <source>A slice through {size} parameters; the path is its shadow.</source>
      <translation>这是 {size} 维参数空间的一个切面；图中是路径的投影。</translation>
    </message>
    <message>
      <source>A slice, with the other parameters held at the minimum.</source>
      <translation>这是一个切面，其他参数固定在最小值点。</translation>
    </message>
    <message>
      <source>A slice, with the other parameters held near the end of the path.</source>
      <translation>这是一个切面，其他参数固定在路径终点附近。</translation>
    </message>
    <message>
      <source>Estimated from {rows} of {total} rows.</source>
      <translation>根据 {total} 行中的 {rows} 行估计。</translation>
    </message>
    <message>
      <source>Not convex: a run can stall on a plateau.</source>
      <translation>非凸：训练可能停滞在平台上。</translation>
    </message>
    <message>
      <source>J has no minimum.</source>
      <translation>J 没有最小值。</translation>
    </message>
    <message>
      <source>Standardised units.</source>
      <translation>标准化单位。</translation>
    </message>
    <message>
      <source>Raw units.</source>
      <translation>原始单位。</translation>
    </message>
    <message>
      <source>The axes differ in scale, so angles are not true.</source>
      <translation>两轴比例不同，因此角度不真实。</translation>
    </message>
    <message>
      <source>Click to set the start.</source>
      <translation>点击可设定起点。</translation>
    </message>
    <message>
      <source>Type the parameters in the formula's order and press Enter; Run goes on from there.</source>
      <translation>按公式中的顺序输入参数并按回车键；“运行”将从这里继续。</translation>
    </message>
    <message>
      <source>Parameters θ</source>
      <translation>参数 θ</translation>
    </message>
    <message>
      <source>Paste {count:,} values</source>
      <translation>粘贴 {count:,} 个值</translation>
    </message>
    <message>
      <source>The experiment changed before θ could be set; type it again.</source>
      <translation>设定 θ 之前实验已经改变；请重新输入。</translation>
    </message>
    <message>
      <source>The model's terms cannot express those values in these units: turn on the bias and all terms, or switch to the units that training uses.</source>
      <translation>模型的特征项无法在这种单位下表示这些值：请启用偏置和所有特征项，或改用训练所用的单位。</translation>
    </message>
    <message>
      <source>The same boundary has other weights in other units.</source>
      <translation>同一条决策边界在不同单位下有不同的权重。</translation>
    </message>
    <message>
      <source>Raw units</source>
      <translation>原始单位</translation>
    </message>
    <message>
      <source>Standardised</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Once there is something to train, the model is drawn here.</source>
      <translation>有了可训练的内容后，模型会画在这里。</translation>
    </message>
    <message>
      <source>standardised</source>
      <translation>已标准化</translation>
    </message>
    <message>
      <source>in raw units</source>
      <translation>原始单位</translation>
    </message>
    <message>
      <source>To standardise is to take away the mean and divide by the standard deviation.</source>
      <translation>标准化就是减去均值，再除以标准差。</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Each class has weights of its own; choose whose to see.</source>
      <translation>每个类别都有自己的权重；请选择要查看的类别。</translation>
    </message>
    <message>
      <source>A surface has no points. Choose a data set to use this panel.</source>
      <translation>曲面没有数据点。请选择一个数据集以使用此面板。</translation>
    </message>
    <message>
      <source>Copy the current row to the end, to type over (Insert).</source>
      <translation>把当前行复制到末尾，以便改写（Insert）。</translation>
    </message>
    <message>
      <source>Add point</source>
      <translation>添加点</translation>
    </message>
    <message>
      <source>Delete the selected rows (Delete).</source>
      <translation>删除选中的行（Delete）。</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>{n:,} of {total:,} selected</source>
      <translation>已选 {n:,} 个，共 {total:,} 个</translation>
    </message>
    <message>
      <source>Points: {total:,}</source>
      <translation>共 {total:,} 个点</translation>
    </message>
    <message>
      <source>test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>split</source>
      <translation>划分</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>数据点</translation>
    </message>
    <message>
      <source>A sample of {n:,} points.</source>
      <translation>基于 {n:,} 个点的抽样。</translation>
    </message>
    <message>
      <source>Runner: {name}.</source>
      <translation>选手：{name}。</translation>
    </message>
    <message>
      <source>The positive class is “{name}”.</source>
      <translation>正类是“{name}”。</translation>
    </message>
    <message>
      <source>Type every value, as (200, 100); or only some, as x3 = 5, to leave the rest at their means. #12 stands for row 12.</source>
      <translation>可输入全部值，如 (200, 100)；也可只输入一部分，如 x3 = 5，其余取均值。#12 表示第 12 行。</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>点</translation>
    </message>
    <message>
      <source>“{name}” against the rest. The Show menu picks out another.</source>
      <translation>“{name}”对其余各类。可在“显示”菜单中另选一类。</translation>
    </message>
    <message>
      <source>Here h is each point's probability of its own class.</source>
      <translation>这里的 h 是每个点属于其自身类别的概率。</translation>
    </message>
    <message>
      <source>A point's lead is its own class's score, less the best of the others.</source>
      <translation>一个点的领先量是它所属类别的得分减去其他类别的最高得分。</translation>
    </message>
    <message>
      <source>such as {example}</source>
      <translation>例如 {example}</translation>
    </message>
    <message>
      <source>From score to h</source>
      <translation>从得分到 h</translation>
    </message>
    <message>
      <source>Every point at its score. The dashed lines meet at the threshold.</source>
      <translation>每个点都画在它的得分处。虚线相交于阈值。</translation>
    </message>
    <message>
      <source>What each point costs</source>
      <translation>每个点的代价</translation>
    </message>
    <message>
      <source>A point pays little on its own side, and more the farther it strays.</source>
      <translation>点在自己一侧时代价很小，偏离越远代价越大。</translation>
    </message>
    <message>
      <source>Probability of each class</source>
      <translation>各类别的概率</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>The point, in the data's own units.</source>
      <translation>这个点在数据原始单位下的值。</translation>
    </message>
    <message>
      <source>z = (x − μ) / σ, with μ and σ from the training points.</source>
      <translation>z = (x − μ) / σ，其中 μ 和 σ 来自训练点。</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>What the model computes before it decides, such as θᵀx.</source>
      <translation>模型在判定之前算出的值，如 θᵀx。</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>判定</translation>
    </message>
    <message>
      <source>The class that the model gives this point.</source>
      <translation>模型给这个点的类别。</translation>
    </message>
    <message>
      <source>Point at the canvas, or type above</source>
      <translation>指向画布，或在上方输入</translation>
    </message>
    <message>
      <source>{values}, not used in training</source>
      <translation>{values}，训练中未使用</translation>
    </message>
    <message>
      <source>None: too far out to compute</source>
      <translation>无：距离太远，无法计算</translation>
    </message>
    <message>
      <source>Training
cost J</source>
      <translation>训练
代价 J</translation>
    </message>
    <message>
      <source>The cost on the training points, with any penalty; a perceptron has none.</source>
      <translation>训练点上的代价（含正则项）；感知机没有代价函数。</translation>
    </message>
    <message>
      <source>Training
accuracy</source>
      <translation>训练
准确率</translation>
    </message>
    <message>
      <source>The share of the training points that it gets right.</source>
      <translation>训练点中被分对的比例。</translation>
    </message>
    <message>
      <source>Test
accuracy</source>
      <translation>测试
准确率</translation>
    </message>
    <message>
      <source>The share of the test points that it gets right. Compare models by this.</source>
      <translation>测试点中分类正确的比例。比较模型时应以此为准。</translation>
    </message>
    <message>
      <source>Passes over the data, or iterations.</source>
      <translation>遍历数据的次数，或迭代次数。</translation>
    </message>
    <message>
      <source>Gradients</source>
      <translation>梯度次数</translation>
    </message>
    <message>
      <source>Gradient evaluations: a line search takes several in each epoch.</source>
      <translation>梯度计算次数：线搜索每一轮要计算好几次。</translation>
    </message>
    <message>
      <source>Time spent computing, whatever the speed of play.</source>
      <translation>实际计算所用的时间，与播放速度无关。</translation>
    </message>
    <message>
      <source>{name} + penalty,</source>
      <translation>{name} + 正则项，</translation>
    </message>
    <message>
      <source>{name} J = {cost} ({why})</source>
      <translation>{name} J = {cost}（{why}）</translation>
    </message>
    <message>
      <source>Trained at {values}</source>
      <translation>训练时 {values}</translation>
    </message>
    <message>
      <source>θ has not been trained since the edit. It is scored on the points as they are now.</source>
      <translation>修改之后 θ 尚未重新训练；其得分按当前的数据点计算。</translation>
    </message>
    <message>
      <source>Freeze this run, to compare with the next.</source>
      <translation>冻结本次运行，以便与下一次比较。</translation>
    </message>
    <message>
      <source>Pin this run</source>
      <translation>固定本次运行</translation>
    </message>
    <message>
      <source>Pins side by side</source>
      <translation>并排显示固定的运行</translation>
    </message>
    <message>
      <source>Give each pinned run a small canvas of its own.</source>
      <translation>为每个固定的运行单独显示一个小画布。</translation>
    </message>
    <message>
      <source>This model's optimisers cannot race. Pin a run to compare it.</source>
      <translation>此模型的优化器不能竞赛。可固定一次运行来比较。</translation>
    </message>
    <message>
      <source>This model has only one optimiser. Pin a run to compare it.</source>
      <translation>此模型只有一种优化器。可固定一次运行来比较。</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>取消固定</translation>
    </message>
    <message>
      <source>Take this pinned run out of the comparison.</source>
      <translation>把这个固定的运行移出比较。</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <source>The share of points that get their own class.</source>
      <translation>被分到自身类别的点所占的比例。</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <source>Of the points called positive, the share that are.</source>
      <translation>被判为正类的点中，确为正类的比例。</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>Of the positive points, the share that are found.</source>
      <translation>正类的点中，被找出来的比例。</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>The harmonic mean of precision and recall: high only if both are.</source>
      <translation>精确率和召回率的调和平均：两者都高，它才高。</translation>
    </message>
    <message>
      <source>AUC</source>
      <translation>AUC</translation>
    </message>
    <message>
      <source>The area under the ROC curve: the chance that a positive point outscores a negative.</source>
      <translation>ROC 曲线下的面积：一个正类点得分高于一个负类点的概率。</translation>
    </message>
    <message>
      <source>Each class against the rest, averaged (macro).</source>
      <translation>每个类别对其余各类，再取平均（宏平均）。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>Show these points in the confusion matrix. Test points need a test share above 0.</source>
      <translation>在混淆矩阵中显示这些点。测试集比例大于 0 时才有测试点。</translation>
    </message>
    <message>
      <source>These points have been edited since; go to the last step to select them.</source>
      <translation>这些点后来被编辑过；请回到最后一步再选择它们。</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <source>Point at a cell, or use the arrow keys, to light its points; a click or Enter selects them.</source>
      <translation>指向一格或使用方向键可点亮对应的点；点击或按回车键可选中它们。</translation>
    </message>
    <message>
      <source>Confusion, test points</source>
      <translation>混淆矩阵（测试点）</translation>
    </message>
    <message>
      <source>Confusion, training points</source>
      <translation>混淆矩阵（训练点）</translation>
    </message>
    <message>
      <source>{n:,} of “{actual}” called “{predicted}”</source>
      <translation>{n:,} 个“{actual}”被判为“{predicted}”</translation>
    </message>
    <message>
      <source>true +</source>
      <translation>真正例</translation>
    </message>
    <message>
      <source>false −</source>
      <translation>假负例</translation>
    </message>
    <message>
      <source>false +</source>
      <translation>假正例</translation>
    </message>
    <message>
      <source>true −</source>
      <translation>真负例</translation>
    </message>
    <message>
      <source>actual</source>
      <translation>实际</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>ROC 曲线</translation>
    </message>
    <message>
      <source>false positive rate</source>
      <translation>假正例率</translation>
    </message>
    <message>
      <source>true positive rate</source>
      <translation>真正例率</translation>
    </message>
    <message>
      <source>What every threshold would do for each class's lead over the rest; the markers are at 0.</source>
      <translation>每个类别相对其余类别的领先量在各种阈值下的结果；标记处的阈值为 0。</translation>
    </message>
    <message>
      <source>What every threshold would do for each class against the rest; the markers are at 0.5.</source>
      <translation>每个类别对其余类别在各种阈值下的结果；标记处的阈值为 0.5。</translation>
    </message>
    <message>
      <source>What every threshold would do; the dot is what the model does now.</source>
      <translation>各种阈值下的结果；圆点是模型当前的状态。</translation>
    </message>
    <message>
      <source>Every update so far. Click one to go there.</source>
      <translation>到目前为止的每次更新。点击即可跳转。</translation>
    </message>
    <message>
      <source>Log of updates</source>
      <translation>更新记录</translation>
    </message>
    <message>
      <source>Scroll through the updates.</source>
      <translation>滚动浏览各次更新。</translation>
    </message>
    <message>
      <source>epoch</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>step</source>
      <translation>步</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>分错</translation>
    </message>
    <message>
      <source>List every update so far, to jump to any of them.</source>
      <translation>列出到目前为止的每次更新，可跳转到任何一次。</translation>
    </message>
    <message>
      <source>All steps</source>
      <translation>所有步骤</translation>
    </message>
    <message>
      <source>Parameters shown</source>
      <translation>显示的参数</translation>
    </message>
    <message>
      <source>Slide to see the working for other parameters.</source>
      <translation>滑动以查看其他参数的计算过程。</translation>
    </message>
    <message>
      <source>Once there is something to train, each step is worked out here.</source>
      <translation>有了可训练的内容后，每一步的计算都会写在这里。</translation>
    </message>
    <message>
      <source>The course and the book use different letters for the same things.</source>
      <translation>课程和书对同一事物使用不同的字母。</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>符号说明</translation>
    </message>
    <message>
      <source>here</source>
      <translation>这里</translation>
    </message>
    <message>
      <source>book</source>
      <translation>书中</translation>
    </message>
    <message>
      <source>This class's classifier has finished; others are still learning.</source>
      <translation>这个类别的分类器已经完成；其他的还在学习。</translation>
    </message>
    <message>
      <source>This step led to numbers too large to hold, so θ went back to values that are not.</source>
      <translation>这一步得到的数大到无法表示，因此 θ 退回到了有限的值。</translation>
    </message>
    <message>
      <source>{first} to {last} of {count:,}</source>
      <translation>{first} 至 {last}，共 {count:,} 个</translation>
    </message>
    <message>
      <source>{optimiser}, step {step:,}</source>
      <translation>{optimiser}，第 {step:,} 步</translation>
    </message>
    <message>
      <source>Step {step:,}, at row {row:,}</source>
      <translation>第 {step:,} 步，第 {row:,} 行</translation>
    </message>
    <message>
      <source>Step {step:,}</source>
      <translation>第 {step:,} 步</translation>
    </message>
    <message>
      <source>Replay the run to see this worked out in numbers.</source>
      <translation>重放训练过程后，这里会给出具体的计算。</translation>
    </message>
    <message>
      <source>There is no step to take from here.</source>
      <translation>从这里已没有下一步可走。</translation>
    </message>
    <message>
      <source>Press Step to see this worked out in numbers.</source>
      <translation>按“单步”，看它代入数字后的计算过程。</translation>
    </message>
    <message>
      <source>The model as a formula and as neurons; type θ here.</source>
      <translation>用公式和神经元表示的模型；可在此输入 θ。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <source>The arithmetic of the step at the cursor.</source>
      <translation>当前这一步的计算过程。</translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation>地形</translation>
    </message>
    <message>
      <source>The cost over the parameters, and the path taken.</source>
      <translation>代价随参数的变化，以及走过的路径。</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>评估</translation>
    </message>
    <message>
      <source>Accuracy, the confusion matrix and the ROC curve.</source>
      <translation>准确率、混淆矩阵和 ROC 曲线。</translation>
    </message>
    <message>
      <source>Probe</source>
      <translation>探针</translation>
    </message>
    <message>
      <source>What the model makes of any point.</source>
      <translation>模型如何看待任意一点。</translation>
    </message>
    <message>
      <source>The model's formula, and what it has learnt.</source>
      <translation>模型的公式，以及它学到的内容。</translation>
    </message>
    <message>
      <source>Race</source>
      <translation>竞赛</translation>
    </message>
    <message>
      <source>Optimisers and pinned runs, compared.</source>
      <translation>比较各优化器和固定的运行。</translation>
    </message>
    <message>
      <source>The data, as a table that can be edited.</source>
      <translation>以可编辑的表格显示数据。</translation>
    </message>
    <message>
      <source>Further panels.</source>
      <translation>其他面板。</translation>
    </message>
    <message>
      <source>Take the saved run's steps again, as far as the cursor. It takes as long as training did.</source>
      <translation>把保存的训练过程重新计算到当前位置，所需时间与当初训练相同。</translation>
    </message>
    <message>
      <source>The steps of this run are not worked out yet.</source>
      <translation>这次运行的各个步骤还没有重新计算。</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>重放</translation>
    </message>
    <message>
      <source>step {n}</source>
      <translation>第 {n} 步</translation>
    </message>
    <message>
      <source>{name} (edited at epoch {n})</source>
      <translation>{name}（第 {n} 轮时修改过）</translation>
    </message>
    <message>
      <source>Pin {n}: {name}</source>
      <translation>固定 {n}：{name}</translation>
    </message>
    <message>
      <source>{name} (θ from {source})</source>
      <translation>{name}（θ 来自{source}）</translation>
    </message>
    <message>
      <source>1 epoch</source>
      <translation>1 轮</translation>
    </message>
    <message>
      <source>{n} epochs</source>
      <translation>{n} 轮</translation>
    </message>
    <message>
      <source>{name} (before the edit)</source>
      <translation>{name}（修改前）</translation>
    </message>
    <message>
      <source>{name} (θ as given)</source>
      <translation>{name}（给定的 θ）</translation>
    </message>
    <message>
      <source>{name} (no step taken)</source>
      <translation>{name}（尚未训练）</translation>
    </message>
    <message>
      <source>Boundary Lab</source>
      <translation>分类实验室</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>“{name}” already exists. Replace it?</source>
      <translation>“{name}”已存在。要替换它吗？</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Train, or pause.</source>
      <translation>开始或暂停训练。</translation>
    </message>
    <message>
      <source>Change the parameters once.</source>
      <translation>更新一次参数。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Return to the step before.</source>
      <translation>回到上一步。</translation>
    </message>
    <message>
      <source>Finish epoch</source>
      <translation>完成本轮</translation>
    </message>
    <message>
      <source>Go on to the next epoch.</source>
      <translation>前进到下一轮。</translation>
    </message>
    <message>
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <source>Return to the start, keeping data and settings.</source>
      <translation>回到起点，保留数据和设置。</translation>
    </message>
    <message>
      <source>Solve</source>
      <translation>求解</translation>
    </message>
    <message>
      <source>New start</source>
      <translation>换个起点</translation>
    </message>
    <message>
      <source>Unpin all</source>
      <translation>全部取消固定</translation>
    </message>
    <message>
      <source>Refit as I edit</source>
      <translation>编辑时重新拟合</translation>
    </message>
    <message>
      <source>Solve again after every change, pinned models too.</source>
      <translation>每次改动后重新求解，已固定的模型也一样。</translation>
    </message>
    <message>
      <source>Log</source>
      <translation>对数</translation>
    </message>
    <message>
      <source>Show the cost on a logarithmic scale.</source>
      <translation>用对数刻度显示代价。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Delete points</source>
      <translation>删除点</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>Drag a point, the boundary, the tip of w, or the view.</source>
      <translation>拖动数据点、决策边界、w 的箭头或整个视图。</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>绘制</translation>
    </message>
    <message>
      <source>Click to add a point of the chosen class.</source>
      <translation>点击以添加所选类别的一个点。</translation>
    </message>
    <message>
      <source>Spray</source>
      <translation>喷洒</translation>
    </message>
    <message>
      <source>Drag to scatter points of the chosen class.</source>
      <translation>拖动以撒下所选类别的点。</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>擦除</translation>
    </message>
    <message>
      <source>Drag over points to remove them.</source>
      <translation>拖过数据点即可删除它们。</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>框选</translation>
    </message>
    <message>
      <source>Drag a box around points, then move, relabel or delete them.</source>
      <translation>拖出一个框选中数据点，再移动、改标或删除。</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>More epochs</source>
      <translation>再训练几轮</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>Undo: {edit}</source>
      <translation>撤销：{edit}</translation>
    </message>
    <message>
      <source>Redo: {edit}</source>
      <translation>重做：{edit}</translation>
    </message>
    <message>
      <source>Something went wrong ({error}). Your data is safe; the details are in {path}.</source>
      <translation>出现了意外错误（{error}）。你的数据没有丢失；详情见 {path}。</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Dismiss this message.</source>
      <translation>关闭这条消息。</translation>
    </message>
    <message>
      <source>Replaying the run to reach that step…</source>
      <translation>正在重放训练过程，以到达那一步…</translation>
    </message>
    <message>
      <source>To save memory, the run before epoch {n:,} has been dropped from the timeline.</source>
      <translation>为节省内存，第 {n:,} 轮之前的训练过程已从时间轴中移除。</translation>
    </message>
    <message>
      <source>Test points that were trained on before an edit: {n}. Restart for a fair test.</source>
      <translation>有 {n} 个测试点在修改前参与过训练。从头再来，测试才公平。</translation>
    </message>
    <message>
      <source>Follow the lesson on the left.</source>
      <translation>请按左侧的课程操作。</translation>
    </message>
    <message>
      <source>Training…</source>
      <translation>正在训练…</translation>
    </message>
    <message>
      <source>Training. Move a point or change the rate, and the run carries on from there.</source>
      <translation>正在训练。移动数据点或调整学习率，训练会从当前位置继续。</translation>
    </message>
    <message>
      <source>θ is as the earlier training left it. Press Run to carry on from there.</source>
      <translation>θ 仍是之前训练的结果。点击“运行”可从这里继续训练。</translation>
    </message>
    <message>
      <source>Drag the timeline or click the cost curve to return to any step.</source>
      <translation>拖动时间轴或点击代价曲线，可以回到任何一步。</translation>
    </message>
    <message>
      <source>Click anywhere to choose a start, then press Run.</source>
      <translation>点击任意位置选择起点，然后按“运行”。</translation>
    </message>
    <message>
      <source>Press Run to watch it learn, or Step to go one update at a time. Points can be dragged.</source>
      <translation>按“运行”观察它学习，或按“单步”逐次更新。数据点可以拖动。</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>Relabel as</source>
      <translation>改标为</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Panel</source>
      <translation>面板</translation>
    </message>
    <message>
      <source>Keep when presenting</source>
      <translation>演示时保留</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>&amp;Train</source>
      <translation>训练(&amp;T)</translation>
    </message>
    <message>
      <source>About Boundary Lab</source>
      <translation>关于分类实验室</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>The open panel</source>
      <translation>当前面板</translation>
    </message>
    <message>
      <source>Boundary Lab {version}. Built with Qt (LGPL 3), pyqtgraph and numpy.</source>
      <translation>分类实验室 {version}。基于 Qt（LGPL 3）、pyqtgraph 和 numpy 构建。</translation>
    </message>
    <message>
      <source>Choose the axes, and what is drawn on them.</source>
      <translation>选择坐标轴及其上显示的内容。</translation>
    </message>
    <message>
      <source>Raw axes</source>
      <translation>原始坐标轴</translation>
    </message>
    <message>
      <source>Standardised axes</source>
      <translation>标准化坐标轴</translation>
    </message>
    <message>
      <source>Principal components</source>
      <translation>主成分</translation>
    </message>
    <message>
      <source>Winning regions</source>
      <translation>各类获胜的区域</translation>
    </message>
    <message>
      <source>Each class's own boundary</source>
      <translation>每个类别自己的决策边界</translation>
    </message>
    <message>
      <source>Claimed by none or several</source>
      <translation>无归属或有争议的区域</translation>
    </message>
    <message>
      <source>Pick out one class</source>
      <translation>突出一个类别</translation>
    </message>
    <message>
      <source>Fit to points</source>
      <translation>缩放至全部数据点</translation>
    </message>
    <message>
      <source>Zoom to show every point.</source>
      <translation>缩放到能显示所有点。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Drag to return to any step.</source>
      <translation>拖动可回到任何一步。</translation>
    </message>
    <message>
      <source>Epoch</source>
      <translation>轮次</translation>
    </message>
    <message>
      <source>Passes over the data so far. Type a number to go there.</source>
      <translation>到目前为止遍历数据的次数。输入数字即可跳转。</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Auto starts slowly and speeds up.</source>
      <translation>“自动”先慢后快。</translation>
    </message>
    <message>
      <source>Full</source>
      <translation>全速</translation>
    </message>
    <message>
      <source>{n} a second</source>
      <translation>每秒 {n} 步</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示模式</translation>
    </message>
    <message>
      <source>Deselect, or stop presenting</source>
      <translation>取消选择，或退出演示</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>Image sizes</source>
      <translation>图像尺寸</translation>
    </message>
    <message>
      <source>Wide or tall? A line through the origin can tell.</source>
      <translation>横向还是纵向？一条过原点的直线就能分辨。</translation>
    </message>
    <message>
      <source>Tumour sizes</source>
      <translation>肿瘤大小</translation>
    </message>
    <message>
      <source>One feature, and a threshold to find.</source>
      <translation>只有一个特征，需要找到一个阈值。</translation>
    </message>
    <message>
      <source>Tumours, one far case</source>
      <translation>肿瘤（含一个远点）</translation>
    </message>
    <message>
      <source>One very large tumour misleads least squares.</source>
      <translation>一个特别大的肿瘤会误导最小二乘。</translation>
    </message>
    <message>
      <source>Exam scores</source>
      <translation>考试成绩</translation>
    </message>
    <message>
      <source>Two scores, and who was admitted.</source>
      <translation>两门成绩，以及谁被录取。</translation>
    </message>
    <message>
      <source>Chip tests</source>
      <translation>芯片测试</translation>
    </message>
    <message>
      <source>Only a curved boundary fits, and λ decides how curved.</source>
      <translation>只有弯曲的决策边界才合适，λ 决定它有多弯。</translation>
    </message>
    <message>
      <source>Blobs</source>
      <translation>两团点</translation>
    </message>
    <message>
      <source>Two overlapping clouds.</source>
      <translation>两团互相重叠的点。</translation>
    </message>
    <message>
      <source>XOR</source>
      <translation>异或</translation>
    </message>
    <message>
      <source>The simplest pattern that no line separates.</source>
      <translation>直线无法分开的最简单的图案。</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>同心圆</translation>
    </message>
    <message>
      <source>One class surrounds the other.</source>
      <translation>一类包围着另一类。</translation>
    </message>
    <message>
      <source>Moons</source>
      <translation>双月</translation>
    </message>
    <message>
      <source>Two interlocking arcs.</source>
      <translation>两段互相交错的弧。</translation>
    </message>
    <message>
      <source>Spirals</source>
      <translation>螺旋</translation>
    </message>
    <message>
      <source>A hard test for a network.</source>
      <translation>对神经网络的一次严峻考验。</translation>
    </message>
    <message>
      <source>Three classes</source>
      <translation>三个类别</translation>
    </message>
    <message>
      <source>One classifier for each class, against all the rest.</source>
      <translation>一对多：每个类别一个分类器，对抗其余各类。</translation>
    </message>
    <message>
      <source>Four classes</source>
      <translation>四个类别</translation>
    </message>
    <message>
      <source>Four clouds, for one-vs-all or softmax.</source>
      <translation>四团点，用于一对多或 Softmax。</translation>
    </message>
    <message>
      <source>Iris</source>
      <translation>鸢尾花</translation>
    </message>
    <message>
      <source>Three species of flower, by four measurements.</source>
      <translation>根据四项测量值区分三种花。</translation>
    </message>
    <message>
      <source>Palmer penguins</source>
      <translation>帕尔默企鹅</translation>
    </message>
    <message>
      <source>Three species of penguin, by four measurements.</source>
      <translation>根据四项测量值区分三种企鹅。</translation>
    </message>
    <message>
      <source>Breast cancer</source>
      <translation>乳腺癌</translation>
    </message>
    <message>
      <source>Wisconsin biopsies, by thirty measurements.</source>
      <translation>威斯康星活检数据，有三十项测量值。</translation>
    </message>
    <message>
      <source>Digits</source>
      <translation>手写数字</translation>
    </message>
    <message>
      <source>Handwritten digits of 8 × 8 pixels.</source>
      <translation>8 × 8 像素的手写数字。</translation>
    </message>
    <message>
      <source>Blank canvas</source>
      <translation>空白画布</translation>
    </message>
    <message>
      <source>Draw your own points.</source>
      <translation>自己画数据点。</translation>
    </message>
    <message>
      <source>Pasted table</source>
      <translation>粘贴的表格</translation>
    </message>
    <message>
      <source>width (px)</source>
      <translation>宽（像素）</translation>
    </message>
    <message>
      <source>height (px)</source>
      <translation>高（像素）</translation>
    </message>
    <message>
      <source>shape</source>
      <translation>形状</translation>
    </message>
    <message>
      <source>wide</source>
      <translation>横向</translation>
    </message>
    <message>
      <source>tall</source>
      <translation>纵向</translation>
    </message>
    <message>
      <source>tumour size (cm)</source>
      <translation>肿瘤大小（厘米）</translation>
    </message>
    <message>
      <source>diagnosis</source>
      <translation>诊断</translation>
    </message>
    <message>
      <source>benign</source>
      <translation>良性</translation>
    </message>
    <message>
      <source>malignant</source>
      <translation>恶性</translation>
    </message>
    <message>
      <source>exam 1 score</source>
      <translation>考试 1 成绩</translation>
    </message>
    <message>
      <source>exam 2 score</source>
      <translation>考试 2 成绩</translation>
    </message>
    <message>
      <source>decision</source>
      <translation>录取结果</translation>
    </message>
    <message>
      <source>admitted</source>
      <translation>录取</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>未录取</translation>
    </message>
    <message>
      <source>test 1</source>
      <translation>检测 1</translation>
    </message>
    <message>
      <source>test 2</source>
      <translation>检测 2</translation>
    </message>
    <message>
      <source>result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>合格</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>不合格</translation>
    </message>
    <message>
      <source>species</source>
      <translation>物种</translation>
    </message>
    <message>
      <source>setosa</source>
      <translation>山鸢尾</translation>
    </message>
    <message>
      <source>versicolor</source>
      <translation>变色鸢尾</translation>
    </message>
    <message>
      <source>virginica</source>
      <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
      <source>Adelie</source>
      <translation>阿德利企鹅</translation>
    </message>
    <message>
      <source>Chinstrap</source>
      <translation>帽带企鹅</translation>
    </message>
    <message>
      <source>Gentoo</source>
      <translation>巴布亚企鹅</translation>
    </message>
    <message>
      <source>digit</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>sepal length (cm)</source>
      <translation>萼片长度（厘米）</translation>
    </message>
    <message>
      <source>sepal width (cm)</source>
      <translation>萼片宽度（厘米）</translation>
    </message>
    <message>
      <source>petal length (cm)</source>
      <translation>花瓣长度（厘米）</translation>
    </message>
    <message>
      <source>petal width (cm)</source>
      <translation>花瓣宽度（厘米）</translation>
    </message>
    <message>
      <source>bill length (mm)</source>
      <translation>喙长（毫米）</translation>
    </message>
    <message>
      <source>bill depth (mm)</source>
      <translation>喙厚（毫米）</translation>
    </message>
    <message>
      <source>flipper length (mm)</source>
      <translation>鳍肢长度（毫米）</translation>
    </message>
    <message>
      <source>body mass (g)</source>
      <translation>体重（克）</translation>
    </message>
    <message>
      <source>There are no points yet: draw some of two classes, or open a table.</source>
      <translation>还没有数据点：请画出两个类别的点，或打开一个表格。</translation>
    </message>
    <message>
      <source>Every point is of the class “{name}”; training needs points of a second class.</source>
      <translation>所有点都属于“{name}”类；训练还需要第二个类别的点。</translation>
    </message>
    <message>
      <source>The class “{name}” has no points yet: draw some, or remove the class.</source>
      <translation>“{name}”类还没有点：请画一些，或删除该类别。</translation>
    </message>
    <message>
      <source>There can be at most {limit} classes.</source>
      <translation>最多只能有 {limit} 个类别。</translation>
    </message>
    <message>
      <source>Each class needs a name of its own.</source>
      <translation>每个类别都需要一个不同的名称。</translation>
    </message>
    <message>
      <source>There is no class “{name}”; the classes are {classes}.</source>
      <translation>没有“{name}”这个类别；现有类别为 {classes}。</translation>
    </message>
    <message>
      <source>A positive class can be chosen only where there are two classes, not {count}.</source>
      <translation>只有两个类别时才能选择正类，而现在有 {count} 个。</translation>
    </message>
    <message>
      <source>A threshold can be set only where there are two classes, not {count}.</source>
      <translation>只有两个类别时才能设置阈值，而现在有 {count} 个。</translation>
    </message>
    <message>
      <source>Options such as --label and --features apply only to a table.</source>
      <translation>--label 和 --features 等选项只适用于表格。</translation>
    </message>
    <message>
      <source>At most {limit} runs can be pinned; unpin one in the Race panel.</source>
      <translation>最多只能固定 {limit} 次运行；请在“竞赛”面板中取消一个。</translation>
    </message>
    <message>
      <source>The numbers are too large to compute with: standardise the features, or use a lower degree or a smaller start.</source>
      <translation>数值太大，无法计算：请将特征标准化，或使用更低的次数、更小的起点。</translation>
    </message>
    <message>
      <source>There is not enough memory for that: close other programs, or use fewer rows, columns or terms.</source>
      <translation>内存不足，无法完成此操作：请关闭其他程序，或减少行数、列数或项数。</translation>
    </message>
    <message>
      <source>There is no setting called “{setting}”.</source>
      <translation>没有名为“{setting}”的设置。</translation>
    </message>
    <message>
      <source>“{value}” is no choice for {setting}; the choices are {choices}.</source>
      <translation>{setting} 不能取“{value}”；可选值为 {choices}。</translation>
    </message>
    <message>
      <source>{setting} needs a number, not “{value}”.</source>
      <translation>{setting} 需要一个数，而不是“{value}”。</translation>
    </message>
    <message>
      <source>{setting} must be between {low:g} and {high:g}, not {value}.</source>
      <translation>{setting} 必须在 {low:g} 和 {high:g} 之间，不能是 {value}。</translation>
    </message>
    <message>
      <source>{setting} must be a whole number from {low:,} to {high:,}, not {value}.</source>
      <translation>{setting} 必须是 {low:,} 到 {high:,} 之间的整数，不能是 {value}。</translation>
    </message>
    <message>
      <source>{setting} needs from {fewest} to {most:,} values.</source>
      <translation>{setting} 需要 {fewest} 到 {most:,} 个值。</translation>
    </message>
    <message>
      <source>The start has {given} values, but this model has {needed} parameters.</source>
      <translation>起点有 {given} 个值，但此模型有 {needed} 个参数。</translation>
    </message>
    <message>
      <source>The point has {given} values, but the data has {needed} features.</source>
      <translation>这个点有 {given} 个值，但数据有 {needed} 个特征。</translation>
    </message>
    <message>
      <source>“{text}” sets no feature: give a feature's name, or x1 to x{count}, and a value, as in x1 = 5.</source>
      <translation>“{text}”没有给任何特征赋值：请写出特征名称（或 x1 到 x{count}）和数值，如 x1 = 5。</translation>
    </message>
    <message>
      <source>A network cannot start from zeros, since its neurons would all stay alike.</source>
      <translation>神经网络不能从全零开始，否则所有神经元会始终相同。</translation>
    </message>
    <message>
      <source>“{term}” is no term: write x1, x1^2 or x1*x2, with features up to x{features} and a degree up to {degree}.</source>
      <translation>“{term}”不是特征项：请写成 x1、x1^2 或 x1*x2，特征最多到 x{features}，次数最高为 {degree}。</translation>
    </message>
    <message>
      <source>The model needs at least one term besides the bias.</source>
      <translation>除偏置外，模型至少还需要一个特征项。</translation>
    </message>
    <message>
      <source>That degree makes {terms:,} terms, and the limit is {limit:,}.</source>
      <translation>这个次数会产生 {terms:,} 个特征项，而上限是 {limit:,}。</translation>
    </message>
    <message>
      <source>Rows × terms would be {cells:,} cells, and the limit is {limit:,}.</source>
      <translation>行数 × 特征项数将达到 {cells:,}，而上限是 {limit:,}。</translation>
    </message>
    <message>
      <source>{optimizer} keeps a square matrix and is limited to {limit:,} parameters, but this model has {size:,}; use lbfgs.</source>
      <translation>{optimizer} 要保存一个方阵，最多支持 {limit:,} 个参数，但此模型有 {size:,} 个；请改用 lbfgs。</translation>
    </message>
    <message>
      <source>{optimizer} follows a gradient, but the {model} model has only its own rule.</source>
      <translation>{optimizer} 要沿梯度前进，但 {model} 模型只有它自己的更新规则。</translation>
    </message>
    <message>
      <source>{optimizer} needs a smooth, convex cost, and this {model} model's is not; use lbfgs or adam.</source>
      <translation>{optimizer} 需要光滑的凸代价函数，而这个 {model} 模型的代价函数不是；请改用 lbfgs 或 adam。</translation>
    </message>
    <message>
      <source>{optimizer} takes a few rows at a time, but {model} is a surface with no rows.</source>
      <translation>{optimizer} 每次取几行数据，但 {model} 是没有数据的曲面。</translation>
    </message>
    <message>
      <source>The perceptron's rule trains only the perceptron, not {model}.</source>
      <translation>感知机规则只能训练感知机，不能训练 {model}。</translation>
    </message>
    <message>
      <source>{optimizer} is the rule of another model, and cannot train {model}.</source>
      <translation>{optimizer} 是另一种模型的更新规则，不能训练 {model}。</translation>
    </message>
    <message>
      <source>The optimiser {optimizer} has no setting “{setting}”.</source>
      <translation>优化器 {optimizer} 没有“{setting}”这项设置。</translation>
    </message>
    <message>
      <source>The model {model} has no setting “{setting}”.</source>
      <translation>模型 {model} 没有“{setting}”这项设置。</translation>
    </message>
    <message>
      <source>“{name}” was not saved, because the disk is full.</source>
      <translation>磁盘已满，“{name}”未能保存。</translation>
    </message>
    <message>
      <source>“{name}” was not saved, because that file is read-only; choose another name.</source>
      <translation>该文件是只读的，“{name}”未能保存；请换一个名称。</translation>
    </message>
    <message>
      <source>“{name}” was not saved, because its folder is read-only or another program has the file open.</source>
      <translation>文件夹是只读的，或文件正被其他程序占用，“{name}”未能保存。</translation>
    </message>
    <message>
      <source>“{name}” was not saved, because its folder does not exist.</source>
      <translation>文件夹不存在，“{name}”未能保存。</translation>
    </message>
    <message>
      <source>“{name}” was not saved, because a folder or a device has that name.</source>
      <translation>已有同名的文件夹或设备，“{name}”未能保存。</translation>
    </message>
    <message>
      <source>“{name}” was not saved: {reason}.</source>
      <translation>“{name}”未能保存：{reason}。</translation>
    </message>
    <message>
      <source>“{name}” was not saved, because it would be too large to open again; Restart and unpinning drop the earlier versions of the data.</source>
      <translation>“{name}”会大到无法再打开，因此未保存；“从头再来”和取消固定可以去掉数据的早期版本。</translation>
    </message>
    <message>
      <source>There is no file “{name}”.</source>
      <translation>文件“{name}”不存在。</translation>
    </message>
    <message>
      <source>“{name}” cannot be read: {reason}.</source>
      <translation>无法读取“{name}”：{reason}。</translation>
    </message>
    <message>
      <source>“{name}” is not a Boundary Lab experiment.</source>
      <translation>“{name}”不是分类实验室的实验文件。</translation>
    </message>
    <message>
      <source>“{name}” is incomplete: its end is missing, as after an interrupted copy.</source>
      <translation>“{name}”不完整：缺少结尾，可能是复制时中断了。</translation>
    </message>
    <message>
      <source>“{name}” is damaged and cannot be opened.</source>
      <translation>“{name}”已损坏，无法打开。</translation>
    </message>
    <message>
      <source>“{name}” was saved by a newer Boundary Lab (file version {version}, and this one reads up to {known}); update the program to open it.</source>
      <translation>“{name}”由更新版本的分类实验室保存（文件版本为 {version}，本程序最高支持 {known}）；请更新程序后再打开。</translation>
    </message>
    <message>
      <source>“{name}” is from a newer version of Boundary Lab: it uses “{unknown}”, which this one lacks. Update the program to open it.</source>
      <translation>“{name}”来自更新版本的分类实验室：它用到了本程序没有的“{unknown}”。请更新程序后再打开。</translation>
    </message>
    <message>
      <source>“{name}” holds more data than Boundary Lab can open.</source>
      <translation>“{name}”中的数据超出了分类实验室能打开的上限。</translation>
    </message>
    <message>
      <source>An Octave script would have to carry {count:,} shuffled row numbers, and the limit is {limit:,}; export a numpy script, or fewer epochs.</source>
      <translation>Octave 脚本需要携带 {count:,} 个打乱的行号，而上限是 {limit:,}；请导出 numpy 脚本，或减少轮数。</translation>
    </message>
    <message>
      <source>converged</source>
      <translation>已收敛</translation>
    </message>
    <message>
      <source>out of epochs</source>
      <translation>轮数用完</translation>
    </message>
    <message>
      <source>diverged</source>
      <translation>已发散</translation>
    </message>
    <message>
      <source>stalled</source>
      <translation>已停滞</translation>
    </message>
    <message>
      <source>no minimum</source>
      <translation>无最小值</translation>
    </message>
    <message>
      <source>A whole epoch passed with no mistake, so the perceptron has finished.</source>
      <translation>整整一轮都没有出错，感知机已完成学习。</translation>
    </message>
    <message>
      <source>Training has finished.</source>
      <translation>训练已完成。</translation>
    </message>
    <message>
      <source>Converged: Solve went straight to the minimum of J.</source>
      <translation>已收敛：“求解”直接找到了 J 的最小值。</translation>
    </message>
    <message>
      <source>Converged: J is at its minimum.</source>
      <translation>已收敛：J 达到了最小值。</translation>
    </message>
    <message>
      <source>The run has reached its limit of epochs.</source>
      <translation>运行已达到轮数上限。</translation>
    </message>
    <message>
      <source>Diverged: the cost grew without bound, so the run has stopped.</source>
      <translation>已发散：代价无限增大，运行已停止。</translation>
    </message>
    <message>
      <source>Stalled: the line search can find no lower cost, though this may not be the minimum.</source>
      <translation>已停滞：线搜索找不到更低的代价，但这里未必是最小值。</translation>
    </message>
    <message>
      <source>The run has ended without converging, since J has no minimum here.</source>
      <translation>运行结束但没有收敛，因为这里 J 没有最小值。</translation>
    </message>
    <message>
      <source>The race is over. {name} reached the minimum first, in its epoch {n}.</source>
      <translation>竞赛结束。最先到达最小值的是：{name}（共训练 {n} 轮）。</translation>
    </message>
    <message>
      <source>{column} never changes, so it tells nothing.</source>
      <translation>{column} 始终不变，因此不提供任何信息。</translation>
    </message>
    <message>
      <source>{columns} never change, so they tell nothing.</source>
      <translation>{columns} 都始终不变，因此不提供任何信息。</translation>
    </message>
    <message>
      <source>The steps overshoot the minimum: α = {rate} is too large.</source>
      <translation>每一步都越过了最小值点：学习率 α = {rate} 太大。</translation>
    </message>
    <message>
      <source>The cost is hardly falling: α = {rate} is too small.</source>
      <translation>代价几乎没有下降：学习率 α = {rate} 太小。</translation>
    </message>
    <message>
      <source>J is still far above its lowest, since only tiny steps are stable with these terms.</source>
      <translation>J 离最小值还很远，因为用这些项时只有极小的步长才稳定。</translation>
    </message>
    <message>
      <source>The features are on awkward scales, so no one size of step suits every parameter.</source>
      <translation>各特征的尺度不合适，没有一个步长能适合所有参数。</translation>
    </message>
    <message>
      <source>The model is overfitting: it gets {trained} of the training points right, but only {tested} of the test points.</source>
      <translation>模型过拟合了：训练点分对了 {trained}，测试点却只分对了 {tested}。</translation>
    </message>
    <message>
      <source>With no bias the boundary must pass through the origin, and no such one fits.</source>
      <translation>没有偏置时，决策边界必须经过原点，而这样的边界都分不开这些点。</translation>
    </message>
    <message>
      <source>No boundary of this shape parts {classes} from the rest, so the perceptron will never settle.</source>
      <translation>这种形状的决策边界无法把 {classes} 与其余各类分开，感知机永远不会停下。</translation>
    </message>
    <message>
      <source>No boundary of this shape separates the classes, so the perceptron will never settle.</source>
      <translation>在当前特征项下数据不是线性可分的，感知机永远不会停下。</translation>
    </message>
    <message>
      <source>Use logistic regression with λ = {l2}</source>
      <translation>改用逻辑回归，λ = {l2}</translation>
    </message>
    <message>
      <source>Use logistic regression</source>
      <translation>改用逻辑回归</translation>
    </message>
    <message>
      <source>Use degree {degree}</source>
      <translation>把次数改为 {degree}</translation>
    </message>
    <message>
      <source>Add a bias and standardise</source>
      <translation>添加偏置并标准化</translation>
    </message>
    <message>
      <source>Add a bias</source>
      <translation>添加偏置</translation>
    </message>
    <message>
      <source>Standardise and use {values}</source>
      <translation>标准化并改用 {values}</translation>
    </message>
    <message>
      <source>Standardise</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>Use {values}</source>
      <translation>改用 {values}</translation>
    </message>
    <message>
      <source>Every training point is right; J will keep shrinking as θ grows.</source>
      <translation>所有训练点都分对了；随着 θ 增大，J 会不断减小。</translation>
    </message>
    <message>
      <source>Every point is right; J will keep shrinking as θ grows.</source>
      <translation>所有点都分对了；随着 θ 增大，J 会不断减小。</translation>
    </message>
    <message>
      <source>A boundary exists that gets every training point right, so J has no minimum.</source>
      <translation>存在一条能分对所有训练点的决策边界，因此 J 没有最小值。</translation>
    </message>
    <message>
      <source>{classes} can be parted perfectly from the rest, so J will keep shrinking as θ grows.</source>
      <translation>{classes} 可以与其余各类完全分开，因此随着 θ 增大，J 会不断减小。</translation>
    </message>
    <message>
      <source>Some points, though not all, can be parted perfectly, so J has no minimum.</source>
      <translation>有一部分点（并非全部）可以被完全分开，因此 J 没有最小值。</translation>
    </message>
    <message>
      <source>The classes can be separated, so with enough epochs the perceptron will finish.</source>
      <translation>在当前特征项下数据线性可分，只要轮数足够，感知机就会完成学习。</translation>
    </message>
    <message>
      <source>“{name}”</source>
      <translation>“{name}”</translation>
    </message>
    <message>
      <source>“{name}”, page {page}, at “{key}”: {reason}</source>
      <translation>“{name}”第 {page} 页的“{key}”处：{reason}</translation>
    </message>
    <message>
      <source>“{name}”, at “{key}”: {reason}</source>
      <translation>“{name}”的“{key}”处：{reason}</translation>
    </message>
    <message>
      <source>“{name}”, line {line}: this is not valid TOML ({detail}).</source>
      <translation>“{name}”第 {line} 行：不是有效的 TOML（{detail}）。</translation>
    </message>
    <message>
      <source>“{name}”, line {line}: this is not UTF-8 text; save the file as UTF-8.</source>
      <translation>“{name}”第 {line} 行：不是 UTF-8 文本；请把文件保存为 UTF-8。</translation>
    </message>
    <message>
      <source>“{name}” is larger than the {limit} MB that a lesson may be.</source>
      <translation>“{name}”超过了课程文件 {limit} MB 的上限。</translation>
    </message>
    <message>
      <source>This key is needed, but missing.</source>
      <translation>缺少这个必需的键。</translation>
    </message>
    <message>
      <source>There is no such key; the keys here are {known}.</source>
      <translation>没有这个键；此处可用的键为 {known}。</translation>
    </message>
    <message>
      <source>This must be a table of keys and values.</source>
      <translation>这里必须是由键和值组成的表。</translation>
    </message>
    <message>
      <source>This must be a list of {fewest} to {most:,} items.</source>
      <translation>这里必须是含 {fewest} 到 {most:,} 项的列表。</translation>
    </message>
    <message>
      <source>This must be text in quotes, of 1 to {longest:,} characters.</source>
      <translation>这里必须是加引号的文本，长度为 1 到 {longest:,} 个字符。</translation>
    </message>
    <message>
      <source>A point is a list of its features ({features} here) and then its class.</source>
      <translation>一个点是一个列表：先是各特征（这里有 {features} 个），然后是类别。</translation>
    </message>
    <message>
      <source>Each of these needs a name of its own.</source>
      <translation>其中每一项都需要一个不同的名称。</translation>
    </message>
    <message>
      <source>The min is above the max, so the check could never pass.</source>
      <translation>min 大于 max，这项检查永远无法通过。</translation>
    </message>
    <message>
      <source>This does not fit the page's data and model.</source>
      <translation>这与本页的数据和模型不符。</translation>
    </message>
    <message>
      <source>“{name}”, page {page}, cannot be set up: {reason}</source>
      <translation>无法准备“{name}”的第 {page} 页：{reason}</translation>
    </message>
    <message>
      <source>A lesson's page can hold {limit:,} points, and this data has {count:,}.</source>
      <translation>课程的一页最多容纳 {limit:,} 个点，而这份数据有 {count:,} 个。</translation>
    </message>
    <message>
      <source>The page was not added. {reason}</source>
      <translation>页面未能添加。{reason}</translation>
    </message>
    <message>
      <source>Perceptron</source>
      <translation>感知机</translation>
    </message>
    <message>
      <source>Turns a line a little after each mistake.</source>
      <translation>每出一次错，就把直线转动一点。</translation>
    </message>
    <message>
      <source>Least squares</source>
      <translation>最小二乘</translation>
    </message>
    <message>
      <source>Fits a straight line to 0 and 1, and cuts it at 0.5.</source>
      <translation>用直线拟合 0 和 1，并在 0.5 处划分。</translation>
    </message>
    <message>
      <source>Logistic regression</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <source>Turns a linear score into a probability.</source>
      <translation>把线性得分转换为概率。</translation>
    </message>
    <message>
      <source>Softmax</source>
      <translation>Softmax</translation>
    </message>
    <message>
      <source>Logistic regression for all classes at once.</source>
      <translation>同时处理所有类别的逻辑回归。</translation>
    </message>
    <message>
      <source>Neural network</source>
      <translation>神经网络</translation>
    </message>
    <message>
      <source>Layers of neurons that can bend the boundary.</source>
      <translation>多层神经元，可以让决策边界弯曲。</translation>
    </message>
    <message>
      <source>Bowl</source>
      <translation>碗形曲面</translation>
    </message>
    <message>
      <source>J = (θ₁ − 5)² + (θ₂ − 5)², the course's first example.</source>
      <translation>J = (θ₁ − 5)² + (θ₂ − 5)²，课程中的第一个例子。</translation>
    </message>
    <message>
      <source>Narrow valley</source>
      <translation>狭长山谷</translation>
    </message>
    <message>
      <source>J = θ₁² + 25 θ₂², where gradient descent zigzags.</source>
      <translation>J = θ₁² + 25 θ₂²，梯度下降在这里走之字形。</translation>
    </message>
    <message>
      <source>Rosenbrock's valley</source>
      <translation>Rosenbrock 山谷</translation>
    </message>
    <message>
      <source>A curved valley with its minimum at (1, 1).</source>
      <translation>一条弯曲的山谷，最小值在 (1, 1)。</translation>
    </message>
    <message>
      <source>Cross-entropy</source>
      <translation>交叉熵</translation>
    </message>
    <message>
      <source>Squared error of the sigmoid</source>
      <translation>Sigmoid 的平方误差</translation>
    </message>
    <message>
      <source>Squared error</source>
      <translation>平方误差</translation>
    </message>
    <message>
      <source>Perceptron rule</source>
      <translation>感知机规则</translation>
    </message>
    <message>
      <source>On a mistake, add y·x to w.</source>
      <translation>出错时，把 y·x 加到 w 上。</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Steps downhill, looking at every row each time.</source>
      <translation>沿下坡方向前进，每一步都看所有行。</translation>
    </message>
    <message>
      <source>Stochastic descent</source>
      <translation>随机梯度下降</translation>
    </message>
    <message>
      <source>Steps downhill, looking at a few random rows each time.</source>
      <translation>沿下坡方向前进，每一步只随机看几行。</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量法</translation>
    </message>
    <message>
      <source>Keeps part of its last step, like a rolling ball.</source>
      <translation>保留上一步的一部分，像滚动的小球。</translation>
    </message>
    <message>
      <source>Adam</source>
      <translation>Adam</translation>
    </message>
    <message>
      <source>Gives each parameter a step size of its own.</source>
      <translation>让每个参数有自己的步长。</translation>
    </message>
    <message>
      <source>Conjugate gradient</source>
      <translation>共轭梯度法</translation>
    </message>
    <message>
      <source>Picks directions that do not undo earlier progress.</source>
      <translation>选择不会抵消之前进展的方向。</translation>
    </message>
    <message>
      <source>BFGS</source>
      <translation>BFGS</translation>
    </message>
    <message>
      <source>Learns the cost's curvature from how the gradient changes.</source>
      <translation>根据梯度的变化来学习代价函数的曲率。</translation>
    </message>
    <message>
      <source>L-BFGS</source>
      <translation>L-BFGS</translation>
    </message>
    <message>
      <source>BFGS that remembers only its last ten steps.</source>
      <translation>只记住最近十步的 BFGS。</translation>
    </message>
    <message>
      <source>Newton</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>Uses the exact curvature to aim at the minimum.</source>
      <translation>利用精确的曲率瞄准最小值点。</translation>
    </message>
    <message>
      <source>Go straight to the best parameters.</source>
      <translation>直接得到最优参数。</translation>
    </message>
    <message>
      <source>The kind of rule that gives each point a class.</source>
      <translation>给每个点分配类别的规则的种类。</translation>
    </message>
    <message>
      <source>Optimiser</source>
      <translation>优化器</translation>
    </message>
    <message>
      <source>The method that improves the parameters, step by step.</source>
      <translation>一步步改进参数的方法。</translation>
    </message>
    <message>
      <source>Other optimisers to run from the same start.</source>
      <translation>从同一起点出发的其他优化器。</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>次数</translation>
    </message>
    <message>
      <source>Above 1, powers and products of the features let the boundary curve.</source>
      <translation>大于 1 时，特征的幂和乘积可以让决策边界弯曲。</translation>
    </message>
    <message>
      <source>The powers and products that the model may use.</source>
      <translation>模型可以使用的幂和乘积。</translation>
    </message>
    <message>
      <source>Penalty λ</source>
      <translation>正则化 λ</translation>
    </message>
    <message>
      <source>Charges for large weights, which keeps the boundary smooth.</source>
      <translation>惩罚过大的权重，使决策边界保持平滑。</translation>
    </message>
    <message>
      <source>Bias</source>
      <translation>偏置</translation>
    </message>
    <message>
      <source>A constant term, without which the line must pass through the origin.</source>
      <translation>常数项；没有它，直线必须经过原点。</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>How a wrong probability is charged for.</source>
      <translation>如何惩罚错误的概率。</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>隐藏层</translation>
    </message>
    <message>
      <source>Neurons in each hidden layer, such as 8, 4: up to 6 layers of 32.</source>
      <translation>每个隐藏层的神经元数，如 8, 4：最多 6 层，每层 32 个。</translation>
    </message>
    <message>
      <source>Activation</source>
      <translation>激活函数</translation>
    </message>
    <message>
      <source>The bend in each neuron, without which layers add nothing.</source>
      <translation>每个神经元中的弯曲；没有它，层数再多也没有用。</translation>
    </message>
    <message>
      <source>Give each feature mean 0 and spread 1, so that one rate suits all.</source>
      <translation>让每个特征的均值为 0、标准差为 1，这样一个学习率就能适合所有特征。</translation>
    </message>
    <message>
      <source>Test share</source>
      <translation>测试集比例</translation>
    </message>
    <message>
      <source>The share of each class kept out of training, to judge it fairly.</source>
      <translation>每个类别中不参与训练的比例，用来公正地评估模型。</translation>
    </message>
    <message>
      <source>The class that counts as y = 1.</source>
      <translation>记作 y = 1 的类别。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>The value of h from which a point is called positive.</source>
      <translation>h 达到这个值时，点就被判为正类。</translation>
    </message>
    <message>
      <source>The learning rate: how far each step goes along the gradient.</source>
      <translation>学习率：每一步沿梯度走多远。</translation>
    </message>
    <message>
      <source>Momentum β</source>
      <translation>动量 β</translation>
    </message>
    <message>
      <source>The share of the last step that is kept.</source>
      <translation>保留上一步的比例。</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批大小</translation>
    </message>
    <message>
      <source>How many rows each step looks at.</source>
      <translation>每一步看多少行。</translation>
    </message>
    <message>
      <source>Stop after this many passes over the data.</source>
      <translation>遍历数据这么多次后停止。</translation>
    </message>
    <message>
      <source>Gradient</source>
      <translation>梯度</translation>
    </message>
    <message>
      <source>Average the rows' gradients, or add them up as the book does.</source>
      <translation>对各行的梯度取平均，或像书中那样求和。</translation>
    </message>
    <message>
      <source>Step row by row</source>
      <translation>逐行单步</translation>
    </message>
    <message>
      <source>Stop at every row, also where there is no mistake.</source>
      <translation>在每一行都停下，包括没有出错的行。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>The parameters before the first step.</source>
      <translation>第一步之前的参数。</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>The same seed gives the same start, shuffles and test share.</source>
      <translation>相同的种子给出相同的起点、打乱顺序和测试集。</translation>
    </message>
    <message>
      <source>Draw another random start.</source>
      <translation>重新随机抽取一个起点。</translation>
    </message>
    <message>
      <source>How many points to make.</source>
      <translation>生成多少个点。</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>How far points stray from their shape.</source>
      <translation>点偏离其形状的程度。</translation>
    </message>
    <message>
      <source>Another seed makes other points of the same shape.</source>
      <translation>换一个种子，会生成形状相同的另一批点。</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>平均</translation>
    </message>
    <message>
      <source>Sum</source>
      <translation>求和</translation>
    </message>
    <message>
      <source>Zeros</source>
      <translation>全零</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>Random, 0 to 1</source>
      <translation>随机（0 到 1）</translation>
    </message>
    <message>
      <source>Sigmoid</source>
      <translation>Sigmoid</translation>
    </message>
    <message>
      <source>Book: perceptron</source>
      <translation>书：感知机</translation>
    </message>
    <message>
      <source>Raw features, no bias, 10 epochs.</source>
      <translation>原始特征，无偏置，10 轮。</translation>
    </message>
    <message>
      <source>Book: logistic</source>
      <translation>书：逻辑回归</translation>
    </message>
    <message>
      <source>Standardised, summed gradient, α = 0.001, 5000 epochs.</source>
      <translation>标准化，梯度求和，α = 0.001，5000 轮。</translation>
    </message>
    <message>
      <source>Course</source>
      <translation>吴恩达课程</translation>
    </message>
    <message>
      <source>Logistic regression on raw features, by BFGS from zeros.</source>
      <translation>原始特征上的逻辑回归，用 BFGS 从全零开始。</translation>
    </message>
    <message>
      <source>Change data</source>
      <translation>更换数据</translation>
    </message>
    <message>
      <source>Apply recipe</source>
      <translation>应用教材设置</translation>
    </message>
    <message>
      <source>Apply fix</source>
      <translation>应用修正</translation>
    </message>
    <message>
      <source>Turn lesson page</source>
      <translation>课程翻页</translation>
    </message>
    <message>
      <source>Set θ by hand</source>
      <translation>手动设定 θ</translation>
    </message>
    <message>
      <source>Spray points</source>
      <translation>喷洒点</translation>
    </message>
    <message>
      <source>Erase points</source>
      <translation>擦除点</translation>
    </message>
    <message>
      <source>Move points</source>
      <translation>移动点</translation>
    </message>
    <message>
      <source>Relabel points</source>
      <translation>更改点的类别</translation>
    </message>
    <message>
      <source>Edit cell</source>
      <translation>编辑单元格</translation>
    </message>
    <message>
      <source>Rename class</source>
      <translation>重命名类别</translation>
    </message>
    <message>
      <source>Remove class</source>
      <translation>删除类别</translation>
    </message>
    <message>
      <source>Change “{setting}”</source>
      <translation>更改“{setting}”</translation>
    </message>
    <message>
      <source>degree {degree}</source>
      <translation>{degree} 次</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>原始</translation>
    </message>
    <message>
      <source>on</source>
      <translation>开</translation>
    </message>
    <message>
      <source>off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>Training {share} right</source>
      <translation>训练准确率 {share}</translation>
    </message>
    <message>
      <source>Test {share} right</source>
      <translation>测试准确率 {share}</translation>
    </message>
    <message>
      <source>One-vs-all mean</source>
      <translation>一对多平均</translation>
    </message>
    <message>
      <source>other data</source>
      <translation>另一份数据</translation>
    </message>
    <message>
      <source>other points</source>
      <translation>另一组数据点</translation>
    </message>
    <message>
      <source>another test split</source>
      <translation>另一种测试集划分</translation>
    </message>
    <message>
      <source>another cost</source>
      <translation>另一种代价函数</translation>
    </message>
    <message>
      <source>another penalty</source>
      <translation>另一个正则项</translation>
    </message>
    <message>
      <source>There is no file “{path}”.</source>
      <translation>文件“{path}”不存在。</translation>
    </message>
    <message>
      <source>“{path}” is a folder or a device, not a file.</source>
      <translation>“{path}”是文件夹或设备，不是文件。</translation>
    </message>
    <message>
      <source>The file cannot be read: {reason}.</source>
      <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
      <source>This is not a table: the file is neither text nor an xlsx, xls or ods workbook.</source>
      <translation>这不是表格：文件既不是文本，也不是 xlsx、xls 或 ods 工作簿。</translation>
    </message>
    <message>
      <source>The file is damaged, or is not an xlsx, xls or ods workbook.</source>
      <translation>文件已损坏，或不是 xlsx、xls 或 ods 工作簿。</translation>
    </message>
    <message>
      <source>The workbook is protected by a password; save a copy without one.</source>
      <translation>工作簿有密码保护；请另存一份没有密码的副本。</translation>
    </message>
    <message>
      <source>The file is not all in the encoding “{encoding}”; choose another, or save it as UTF-8.</source>
      <translation>文件并非全部采用“{encoding}”编码；请另选一种编码，或把它保存为 UTF-8。</translation>
    </message>
    <message>
      <source>The separator must be one character, and “{separator}” cannot be one.</source>
      <translation>分隔符必须是一个字符，“{separator}”不能用作分隔符。</translation>
    </message>
    <message>
      <source>The decimal mark must be a point or a comma, not “{decimal}”.</source>
      <translation>小数点必须是句点或逗号，不能是“{decimal}”。</translation>
    </message>
    <message>
      <source>Line {line} opens a quotation mark that is never closed, or has a cell too long for a table.</source>
      <translation>第 {line} 行的引号没有闭合，或有一个单元格过长。</translation>
    </message>
    <message>
      <source>There is no sheet “{sheet}”; the sheets are {sheets}.</source>
      <translation>没有名为“{sheet}”的工作表；现有工作表为 {sheets}。</translation>
    </message>
    <message>
      <source>The table is empty.</source>
      <translation>表格是空的。</translation>
    </message>
    <message>
      <source>The table has column names but no rows of data.</source>
      <translation>表格只有列名，没有数据行。</translation>
    </message>
    <message>
      <source>Line {line} has {names} column names but the rows below have {columns} cells; check the separator, and put quotation marks round names and cells that contain it.</source>
      <translation>第 {line} 行有 {names} 个列名，但下面各行有 {columns} 个单元格；请检查分隔符，并给含有分隔符的列名和单元格加上引号。</translation>
    </message>
    <message>
      <source>This is not a table but a PDF, web page, XML or JSON file; save the table as CSV or xlsx.</source>
      <translation>这不是表格，而是 PDF、网页、XML 或 JSON 文件；请把表格保存为 CSV 或 xlsx。</translation>
    </message>
    <message>
      <source>Only one column was found, and a table needs a label and at least one feature.</source>
      <translation>只找到一列，而表格需要一个标签和至少一个特征。</translation>
    </message>
    <message>
      <source>There is no column “{column}”; the columns are {columns}.</source>
      <translation>没有名为“{column}”的列；现有的列为 {columns}。</translation>
    </message>
    <message>
      <source>No column looks like a label, with a few values that repeat: the last, “{column}”, has at least {count} different ones.</source>
      <translation>没有哪一列像标签（取值少且重复出现）：最后一列“{column}”至少有 {count} 个不同的值。</translation>
    </message>
    <message>
      <source>“{column}” is the label, so it cannot be a feature too.</source>
      <translation>“{column}”是标签，不能同时作为特征。</translation>
    </message>
    <message>
      <source>Choose at least one feature.</source>
      <translation>请至少选择一个特征。</translation>
    </message>
    <message>
      <source>No column besides the label holds numbers; choose text columns as features.</source>
      <translation>除标签外没有数值列；请选择文本列作为特征。</translation>
    </message>
    <message>
      <source>Every row has a missing or unreadable cell, most often in the column “{column}”.</source>
      <translation>每一行都有缺失或无法读取的单元格，以“{column}”列最多。</translation>
    </message>
    <message>
      <source>“{cell}” in the column “{column}” could be a fraction or a number of thousands; choose the decimal mark.</source>
      <translation>“{column}”列中的“{cell}”既可能是小数，也可能带千位分隔符；请选择小数点符号。</translation>
    </message>
    <message>
      <source>The table's {columns} columns cannot be matched to the {wanted} that the model uses; give it the same column names.</source>
      <translation>表格的 {columns} 列无法与模型使用的 {wanted} 列对应；请使用相同的列名。</translation>
    </message>
    <message>
      <source>The label “{column}” has more values than the limit of {limit} classes.</source>
      <translation>标签“{column}”的取值超过了 {limit} 个类别的上限。</translation>
    </message>
    <message>
      <source>The text column “{column}” has more than {limit} values, too many to make a feature of each.</source>
      <translation>文本列“{column}”的取值超过 {limit} 个，无法为每个取值各建一个特征。</translation>
    </message>
    <message>
      <source>The file is larger than the limit of {limit} GB.</source>
      <translation>文件超过了 {limit} GB 的上限。</translation>
    </message>
    <message>
      <source>Unpacked, the file is larger than the limit of {limit} GB.</source>
      <translation>文件解压后超过了 {limit} GB 的上限。</translation>
    </message>
    <message>
      <source>The table has more than the limit of {limit:,} rows.</source>
      <translation>表格超过了 {limit:,} 行的上限。</translation>
    </message>
    <message>
      <source>The table has more than the limit of {limit:,} columns.</source>
      <translation>表格超过了 {limit:,} 列的上限。</translation>
    </message>
    <message>
      <source>A line of the file is far too long for a table of at most {limit:,} columns.</source>
      <translation>文件中有一行过长，不可能属于最多 {limit:,} 列的表格。</translation>
    </message>
    <message>
      <source>{rows:,} rows of {features:,} features are more than the limit of {limit:,} cells.</source>
      <translation>{rows:,} 行 × {features:,} 个特征超过了 {limit:,} 个单元格的上限。</translation>
    </message>
    <message>
      <source>A sheet reaches {rows:,} rows by {columns:,} columns, more than the limit of {limit:,} cells; delete stray cells, or save the table as CSV.</source>
      <translation>有一个工作表达到 {rows:,} 行 × {columns:,} 列，超过了 {limit:,} 个单元格的上限；请删除零散的单元格，或把表格保存为 CSV。</translation>
    </message>
    <message>
      <source>Rows: {rows:,}   ·   Features: {features:,}   ·   Classes: {classes}</source>
      <translation>行数：{rows:,}   ·   特征：{features:,}   ·   类别：{classes}</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <source>Spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>Bar</source>
      <translation>竖线</translation>
    </message>
    <message>
      <source>Colon</source>
      <translation>冒号</translation>
    </message>
    <message>
      <source>Column names</source>
      <translation>有列名</translation>
    </message>
    <message>
      <source>No header</source>
      <translation>无表头</translation>
    </message>
    <message>
      <source>Point (0.5)</source>
      <translation>句点 (0.5)</translation>
    </message>
    <message>
      <source>Comma (0,5)</source>
      <translation>逗号 (0,5)</translation>
    </message>
    <message>
      <source>Western (1252)</source>
      <translation>西欧 (1252)</translation>
    </message>
    <message>
      <source>Chinese (GBK)</source>
      <translation>简体中文 (GBK)</translation>
    </message>
    <message>
      <source>Chinese (Big5)</source>
      <translation>繁体中文 (Big5)</translation>
    </message>
    <message>
      <source>Japanese (Shift JIS)</source>
      <translation>日文 (Shift JIS)</translation>
    </message>
    <message>
      <source>Korean (949)</source>
      <translation>韩文 (949)</translation>
    </message>
    <message>
      <source>Central European (1250)</source>
      <translation>中欧 (1250)</translation>
    </message>
    <message>
      <source>Cyrillic (1251)</source>
      <translation>西里尔文 (1251)</translation>
    </message>
    <message>
      <source>Western (Mac)</source>
      <translation>西欧 (Mac)</translation>
    </message>
    <message>
      <source>1 row was left out for a missing or unreadable cell in {columns}: line {lines}.</source>
      <translation>有 1 行因“{columns}”列的单元格缺失或无法读取而被略去：第 {lines} 行。</translation>
    </message>
    <message>
      <source>{count:,} rows were left out for missing or unreadable cells in {columns}: lines {lines}.</source>
      <translation>有 {count:,} 行因“{columns}”列的单元格缺失或无法读取而被略去：第 {lines} 行。</translation>
    </message>
    <message>
      <source>1 row was left out for having more cells than there are columns: line {lines}.</source>
      <translation>有 1 行因单元格多于列数而被略去：第 {lines} 行。</translation>
    </message>
    <message>
      <source>{count:,} rows were left out for having more cells than there are columns: lines {lines}.</source>
      <translation>有 {count:,} 行因单元格多于列数而被略去：第 {lines} 行。</translation>
    </message>
    <message>
      <source>1 row was left out as a total or an average: line {lines}.</source>
      <translation>有 1 行因是合计或平均值而被略去：第 {lines} 行。</translation>
    </message>
    <message>
      <source>{count:,} rows were left out as totals, averages or notes below them: lines {lines}.</source>
      <translation>有 {count:,} 行因是合计、平均值或其下方的备注而被略去：第 {lines} 行。</translation>
    </message>
    <message>
      <source>Spellings merged in {column}: {pairs}</source>
      <translation>{column} 中合并的写法：{pairs}</translation>
    </message>
    <message>
      <source>“{name}” (line {line})</source>
      <translation>“{name}”（第 {line} 行）</translation>
    </message>
    <message>
      <source>Classes with only one row, perhaps slips: {classes}</source>
      <translation>只有一行的类别，可能是笔误：{classes}</translation>
    </message>
    <message>
      <source>The point in numbers such as {cell} was read as decimal, not as a mark of thousands.</source>
      <translation>{cell} 这类数中的句点被当作小数点，而不是千位分隔符。</translation>
    </message>
    <message>
      <source>Units were dropped from the numbers in: {columns}</source>
      <translation>以下各列的数值去掉了单位：{columns}</translation>
    </message>
    <message>
      <source>Of the workbook's sheets, “{sheet}” was read.</source>
      <translation>读取的是工作簿中的“{sheet}”工作表。</translation>
    </message>
    <message>
      <source>The encoding was taken to be {name}; change it if names look wrong.</source>
      <translation>编码被判定为 {name}；如果名称出现乱码，请更改编码。</translation>
    </message>
    <message>
      <source>Line {line} holds numbers, but was read as the column names.</source>
      <translation>第 {line} 行是数字，但被当作列名读取。</translation>
    </message>
    <message>
      <source>Lines passed over above the data: {lines}</source>
      <translation>数据上方被跳过的行：{lines}</translation>
    </message>
    <message>
      <source>Columns not used: {columns}</source>
      <translation>未使用的列：{columns}</translation>
    </message>
  </context>
</TS>
